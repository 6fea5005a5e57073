; The claim of an exactgames certificate of kind parametric-cases. This file asserts that it fails
; for some real numbers. Check it with `z3 FILE`: it holds if the answer is that there are none.
(set-logic QF_NRA)

; The parameters: t0 is P, t1 is R, t2 is S, t3 is T.
(declare-const t0 Real)
(declare-const t1 Real)
(declare-const t2 Real)
(declare-const t3 Real)

; Player 0 is Row, whose strategies, counted from 0, are: Cooperate, Defect.
; Player 1 is Column, whose strategies, counted from 0, are: Cooperate, Defect.
; u<i>_<s0>_<s1>: what player i gets from these pure strategies.
(define-fun u0_0_0 () Real t1) (define-fun u0_0_1 () Real t2)
(define-fun u0_1_0 () Real t3) (define-fun u0_1_1 () Real t0)
(define-fun u1_0_0 () Real t1) (define-fun u1_0_1 () Real t3)
(define-fun u1_1_0 () Real t2) (define-fun u1_1_1 () Real t0)

; The assumptions.
(define-fun assumed ((t0 Real) (t1 Real) (t2 Real) (t3 Real)) Bool
  (and (< (+ t0 (* (- 1.0) t1)) 0.0) (> (+ t0 (* (- 1.0) t2)) 0.0) (< (+ t1 (* (- 1.0) t3)) 0.0)))

; mix<n>: these are the weights of a probability distribution on n strategies.
(define-fun mix2 ((p0 Real) (p1 Real)) Bool (and (>= p0 0.0) (>= p1 0.0) (= (+ p0 p1) 1.0)))

; earns<i>_<k>: what player i expects from strategy k against the others' mixes.
(define-fun earns0_0 ((p1_0 Real) (p1_1 Real)) Real (+ (* p1_0 u0_0_0) (* p1_1 u0_0_1)))
(define-fun earns0_1 ((p1_0 Real) (p1_1 Real)) Real (+ (* p1_0 u0_1_0) (* p1_1 u0_1_1)))
(define-fun earns1_0 ((p0_0 Real) (p0_1 Real)) Real (+ (* p0_0 u1_0_0) (* p0_1 u1_1_0)))
(define-fun earns1_1 ((p0_0 Real) (p0_1 Real)) Real (+ (* p0_0 u1_0_1) (* p0_1 u1_1_1)))

; payoff<i>: what player i expects when these are everyone's mixes.
(define-fun payoff0 ((p0_0 Real) (p0_1 Real) (p1_0 Real) (p1_1 Real)) Real
  (+ (* p0_0 (earns0_0 p1_0 p1_1)) (* p0_1 (earns0_1 p1_0 p1_1))))
(define-fun payoff1 ((p0_0 Real) (p0_1 Real) (p1_0 Real) (p1_1 Real)) Real
  (+ (* p1_0 (earns1_0 p0_0 p0_1)) (* p1_1 (earns1_1 p0_0 p0_1))))

(define-fun claim () Bool (and true
  ; The assumptions can hold: they do at this point.
  (assumed 1.0 2.0 0.0 3.0)
  ; Under them every payoff is defined.
  (=> (assumed t0 t1 t2 t3) true)
  ; Case 1: always.
  ; These mixes pay so much, and no pure deviation, and so no mixed one, pays more.
  (=> (and (assumed t0 t1 t2 t3) true)
    (and (and (mix2 0.0 1.0) (mix2 0.0 1.0)) (= (payoff0 0.0 1.0 0.0 1.0) t0)
      (<= (earns0_0 0.0 1.0) t0) (<= (earns0_1 0.0 1.0) t0) (= (payoff1 0.0 1.0 0.0 1.0) t0)
      (<= (earns1_0 0.0 1.0) t0) (<= (earns1_1 0.0 1.0) t0)))
  ; Under the assumptions some case applies.
  (=> (assumed t0 t1 t2 t3) true)
))

(assert (not claim))
(check-sat)
