; The claim of an exactgames certificate of kind minimax. This file asserts that it fails for some
; real numbers. Check it with `z3 FILE`: it holds if the answer is that there are none.
(set-logic ALL)

; Any weights at all for player 1.
(declare-const x1_0 Real)
(declare-const x1_1 Real)
(declare-const x1_2 Real)

; Any weights at all for player 0.
(declare-const x0_0 Real)
(declare-const x0_1 Real)
(declare-const x0_2 Real)

; Player 0 is Row, whose strategies, counted from 0, are: Rock, Paper, Scissors.
; Player 1 is Column, whose strategies, counted from 0, are: Rock, Paper, Scissors.
; u<i>_<s0>_<s1>: what player i gets from these pure strategies.
(define-fun u0_0_0 () Real 0.0) (define-fun u0_0_1 () Real (- 1.0)) (define-fun u0_0_2 () Real 1.0)
(define-fun u0_1_0 () Real 1.0) (define-fun u0_1_1 () Real 0.0) (define-fun u0_1_2 () Real (- 1.0))
(define-fun u0_2_0 () Real (- 1.0)) (define-fun u0_2_1 () Real 1.0) (define-fun u0_2_2 () Real 0.0)
(define-fun u1_0_0 () Real 0.0) (define-fun u1_0_1 () Real 1.0) (define-fun u1_0_2 () Real (- 1.0))
(define-fun u1_1_0 () Real (- 1.0)) (define-fun u1_1_1 () Real 0.0) (define-fun u1_1_2 () Real 1.0)
(define-fun u1_2_0 () Real 1.0) (define-fun u1_2_1 () Real (- 1.0)) (define-fun u1_2_2 () Real 0.0)

; mix<n>: these are the weights of a probability distribution on n strategies.
(define-fun mix3 ((p0 Real) (p1 Real) (p2 Real)) Bool
  (and (>= p0 0.0) (>= p1 0.0) (>= p2 0.0) (= (+ p0 p1 p2) 1.0)))

; earns<i>_<k>: what player i expects from strategy k against the others' mixes.
(define-fun earns0_0 ((p1_0 Real) (p1_1 Real) (p1_2 Real)) Real
  (+ (* p1_0 u0_0_0) (* p1_1 u0_0_1) (* p1_2 u0_0_2)))
(define-fun earns0_1 ((p1_0 Real) (p1_1 Real) (p1_2 Real)) Real
  (+ (* p1_0 u0_1_0) (* p1_1 u0_1_1) (* p1_2 u0_1_2)))
(define-fun earns0_2 ((p1_0 Real) (p1_1 Real) (p1_2 Real)) Real
  (+ (* p1_0 u0_2_0) (* p1_1 u0_2_1) (* p1_2 u0_2_2)))

; payoff<i>: what player i expects when these are everyone's mixes.
(define-fun payoff0 ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p1_0 Real) (p1_1 Real) (p1_2 Real)) Real
  (+ (* p0_0 (earns0_0 p1_0 p1_1 p1_2)) (* p0_1 (earns0_1 p1_0 p1_1 p1_2))
    (* p0_2 (earns0_2 p1_0 p1_1 p1_2))))

(define-fun claim () Bool (and true
  ; What one player gains, the other loses.
  (= 0.0 (+ u0_0_0 u1_0_0) (+ u0_0_1 u1_0_1) (+ u0_0_2 u1_0_2) (+ u0_1_0 u1_1_0) (+ u0_1_1 u1_1_1)
    (+ u0_1_2 u1_1_2) (+ u0_2_0 u1_2_0) (+ u0_2_1 u1_2_1) (+ u0_2_2 u1_2_2))
  ; The value to Row is 0: against every mixed reply, (Rock: 1/3, Paper: 1/3, Scissors: 1/3) earns
  ; at least that, and (Rock: 1/3, Paper: 1/3, Scissors: 1/3) concedes at most that.
  (and (mix3 (/ 1.0 3.0) (/ 1.0 3.0) (/ 1.0 3.0)) (mix3 (/ 1.0 3.0) (/ 1.0 3.0) (/ 1.0 3.0)))
  (=> (mix3 x1_0 x1_1 x1_2) (>= (payoff0 (/ 1.0 3.0) (/ 1.0 3.0) (/ 1.0 3.0) x1_0 x1_1 x1_2) 0.0))
  (=> (mix3 x0_0 x0_1 x0_2) (<= (payoff0 x0_0 x0_1 x0_2 (/ 1.0 3.0) (/ 1.0 3.0) (/ 1.0 3.0)) 0.0))
))

(assert (not claim))
(check-sat)
