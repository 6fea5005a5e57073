; The claim of an exactgames certificate of kind saddle-points. This file asserts that it fails for
; some real numbers. Check it with `z3 FILE`: it holds if the answer is that there are none.
(set-logic ALL)

; Player 0 is Row, whose strategies, counted from 0, are: R1, R2, R3.
; Player 1 is Column, whose strategies, counted from 0, are: C1, C2, C3.
; u<i>_<s0>_<s1>: what player i gets from these pure strategies.
(define-fun u0_0_0 () Real 0.0) (define-fun u0_0_1 () Real 1.0) (define-fun u0_0_2 () Real 2.0)
(define-fun u0_1_0 () Real (- 1.0)) (define-fun u0_1_1 () Real 0.0) (define-fun u0_1_2 () Real 1.0)
(define-fun u0_2_0 () Real (- 2.0)) (define-fun u0_2_1 () Real (- 1.0)) (define-fun u0_2_2 () Real 0.0)
(define-fun u1_0_0 () Real 0.0) (define-fun u1_0_1 () Real (- 1.0)) (define-fun u1_0_2 () Real (- 2.0))
(define-fun u1_1_0 () Real 1.0) (define-fun u1_1_1 () Real 0.0) (define-fun u1_1_2 () Real (- 1.0))
(define-fun u1_2_0 () Real 2.0) (define-fun u1_2_1 () Real 1.0) (define-fun u1_2_2 () Real 0.0)

(define-fun claim () Bool (and true
  ; What one player gains, the other loses.
  (= 0.0 (+ u0_0_0 u1_0_0) (+ u0_0_1 u1_0_1) (+ u0_0_2 u1_0_2) (+ u0_1_0 u1_1_0) (+ u0_1_1 u1_1_1)
    (+ u0_1_2 u1_1_2) (+ u0_2_0 u1_2_0) (+ u0_2_1 u1_2_1) (+ u0_2_2 u1_2_2))
  ; In pure strategies max min is 0 and min max is 0.
  (and (>= u0_0_0 0.0) (>= u0_0_1 0.0) (>= u0_0_2 0.0)
    (or (= u0_0_0 0.0) (= u0_0_1 0.0) (= u0_0_2 0.0)))
  (or (< u0_1_0 0.0) (< u0_1_1 0.0) (< u0_1_2 0.0))
  (or (< u0_2_0 0.0) (< u0_2_1 0.0) (< u0_2_2 0.0))
  (and (<= u0_0_0 0.0) (<= u0_1_0 0.0) (<= u0_2_0 0.0)
    (or (= u0_0_0 0.0) (= u0_1_0 0.0) (= u0_2_0 0.0)))
  (or (> u0_0_1 0.0) (> u0_1_1 0.0) (> u0_2_1 0.0))
  (or (> u0_0_2 0.0) (> u0_1_2 0.0) (> u0_2_2 0.0))
))

(assert (not claim))
(check-sat)
