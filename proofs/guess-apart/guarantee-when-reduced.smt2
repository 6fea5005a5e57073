; The claim of an exactgames certificate of kind guarantee. This file asserts that it fails for some
; real numbers. Check it with `z3 FILE`: it holds if the answer is that there are none.
(set-logic ALL)

; Any weights at all for player 1.
(declare-const x1_0 Real)
(declare-const x1_1 Real)
(declare-const x1_2 Real)
(declare-const x1_3 Real)
(declare-const x1_4 Real)
(declare-const x1_5 Real)

; Player 0 is P, whose strategies, counted from 0, are: 0, 2, 4, 5, 7, 9.
; Player 1 is T, whose strategies, counted from 0, are: 0, 2, 4, 5, 7, 9.
; u<i>_<s0>_<s1>: what player i gets from these pure strategies.
(define-fun u0_0_0 () Real 0.0) (define-fun u0_0_1 () Real 1.0) (define-fun u0_0_2 () Real 1.0) (define-fun u0_0_3 () Real 1.0) (define-fun u0_0_4 () Real 1.0) (define-fun u0_0_5 () Real 1.0)
(define-fun u0_1_0 () Real 1.0) (define-fun u0_1_1 () Real 0.0) (define-fun u0_1_2 () Real 1.0) (define-fun u0_1_3 () Real 1.0) (define-fun u0_1_4 () Real 1.0) (define-fun u0_1_5 () Real 1.0)
(define-fun u0_2_0 () Real 1.0) (define-fun u0_2_1 () Real 1.0) (define-fun u0_2_2 () Real 0.0) (define-fun u0_2_3 () Real 0.0) (define-fun u0_2_4 () Real 1.0) (define-fun u0_2_5 () Real 1.0)
(define-fun u0_3_0 () Real 1.0) (define-fun u0_3_1 () Real 1.0) (define-fun u0_3_2 () Real 0.0) (define-fun u0_3_3 () Real 0.0) (define-fun u0_3_4 () Real 1.0) (define-fun u0_3_5 () Real 1.0)
(define-fun u0_4_0 () Real 1.0) (define-fun u0_4_1 () Real 1.0) (define-fun u0_4_2 () Real 1.0) (define-fun u0_4_3 () Real 1.0) (define-fun u0_4_4 () Real 0.0) (define-fun u0_4_5 () Real 1.0)
(define-fun u0_5_0 () Real 1.0) (define-fun u0_5_1 () Real 1.0) (define-fun u0_5_2 () Real 1.0) (define-fun u0_5_3 () Real 1.0) (define-fun u0_5_4 () Real 1.0) (define-fun u0_5_5 () Real 0.0)
(define-fun u1_0_0 () Real 0.0) (define-fun u1_0_1 () Real 1.0) (define-fun u1_0_2 () Real 1.0) (define-fun u1_0_3 () Real 1.0) (define-fun u1_0_4 () Real 1.0) (define-fun u1_0_5 () Real 1.0)
(define-fun u1_1_0 () Real 1.0) (define-fun u1_1_1 () Real 0.0) (define-fun u1_1_2 () Real 1.0) (define-fun u1_1_3 () Real 1.0) (define-fun u1_1_4 () Real 1.0) (define-fun u1_1_5 () Real 1.0)
(define-fun u1_2_0 () Real 1.0) (define-fun u1_2_1 () Real 1.0) (define-fun u1_2_2 () Real 0.0) (define-fun u1_2_3 () Real 0.0) (define-fun u1_2_4 () Real 1.0) (define-fun u1_2_5 () Real 1.0)
(define-fun u1_3_0 () Real 1.0) (define-fun u1_3_1 () Real 1.0) (define-fun u1_3_2 () Real 0.0) (define-fun u1_3_3 () Real 0.0) (define-fun u1_3_4 () Real 1.0) (define-fun u1_3_5 () Real 1.0)
(define-fun u1_4_0 () Real 1.0) (define-fun u1_4_1 () Real 1.0) (define-fun u1_4_2 () Real 1.0) (define-fun u1_4_3 () Real 1.0) (define-fun u1_4_4 () Real 0.0) (define-fun u1_4_5 () Real 1.0)
(define-fun u1_5_0 () Real 1.0) (define-fun u1_5_1 () Real 1.0) (define-fun u1_5_2 () Real 1.0) (define-fun u1_5_3 () Real 1.0) (define-fun u1_5_4 () Real 1.0) (define-fun u1_5_5 () Real 0.0)

; mix<n>: these are the weights of a probability distribution on n strategies.
(define-fun mix6 ((p0 Real) (p1 Real) (p2 Real) (p3 Real) (p4 Real) (p5 Real)) Bool
  (and (>= p0 0.0) (>= p1 0.0) (>= p2 0.0) (>= p3 0.0) (>= p4 0.0) (>= p5 0.0)
    (= (+ p0 p1 p2 p3 p4 p5) 1.0)))

; earns<i>_<k>: what player i expects from strategy k against the others' mixes.
(define-fun earns0_0 ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)) Real
  (+ (* p1_0 u0_0_0) (* p1_1 u0_0_1) (* p1_2 u0_0_2) (* p1_3 u0_0_3) (* p1_4 u0_0_4)
    (* p1_5 u0_0_5)))
(define-fun earns0_1 ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)) Real
  (+ (* p1_0 u0_1_0) (* p1_1 u0_1_1) (* p1_2 u0_1_2) (* p1_3 u0_1_3) (* p1_4 u0_1_4)
    (* p1_5 u0_1_5)))
(define-fun earns0_2 ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)) Real
  (+ (* p1_0 u0_2_0) (* p1_1 u0_2_1) (* p1_2 u0_2_2) (* p1_3 u0_2_3) (* p1_4 u0_2_4)
    (* p1_5 u0_2_5)))
(define-fun earns0_3 ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)) Real
  (+ (* p1_0 u0_3_0) (* p1_1 u0_3_1) (* p1_2 u0_3_2) (* p1_3 u0_3_3) (* p1_4 u0_3_4)
    (* p1_5 u0_3_5)))
(define-fun earns0_4 ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)) Real
  (+ (* p1_0 u0_4_0) (* p1_1 u0_4_1) (* p1_2 u0_4_2) (* p1_3 u0_4_3) (* p1_4 u0_4_4)
    (* p1_5 u0_4_5)))
(define-fun earns0_5 ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)) Real
  (+ (* p1_0 u0_5_0) (* p1_1 u0_5_1) (* p1_2 u0_5_2) (* p1_3 u0_5_3) (* p1_4 u0_5_4)
    (* p1_5 u0_5_5)))

; payoff<i>: what player i expects when these are everyone's mixes.
(define-fun payoff0
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p1_0 Real) (p1_1 Real)
    (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real))
  Real
  (+ (* p0_0 (earns0_0 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5))
    (* p0_1 (earns0_1 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5))
    (* p0_2 (earns0_2 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5))
    (* p0_3 (earns0_3 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5))
    (* p0_4 (earns0_4 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5))
    (* p0_5 (earns0_5 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5))))

(define-fun claim () Bool (and true
  ; (0: 1/5, 2: 1/5, 4: 1/5, 7: 1/5, 9: 1/5) guarantees P 4/5.
  (mix6 (/ 1.0 5.0) (/ 1.0 5.0) (/ 1.0 5.0) 0.0 (/ 1.0 5.0) (/ 1.0 5.0))
  (=> (mix6 x1_0 x1_1 x1_2 x1_3 x1_4 x1_5)
    (>=
      (payoff0 (/ 1.0 5.0) (/ 1.0 5.0) (/ 1.0 5.0) 0.0 (/ 1.0 5.0) (/ 1.0 5.0) x1_0 x1_1 x1_2 x1_3
        x1_4 x1_5)
      (/ 4.0 5.0)))
))

(assert (not claim))
(check-sat)
