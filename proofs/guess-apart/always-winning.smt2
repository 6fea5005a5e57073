; The claim of an exactgames certificate of kind equilibria. This file asserts that it fails for
; some real numbers. Check it with `z3 FILE`: it holds if the answer is that there are none.
(set-logic ALL)

; Any weights at all for player 0.
(declare-const x0_0 Real)
(declare-const x0_1 Real)
(declare-const x0_2 Real)
(declare-const x0_3 Real)
(declare-const x0_4 Real)
(declare-const x0_5 Real)
(declare-const x0_6 Real)
(declare-const x0_7 Real)
(declare-const x0_8 Real)
(declare-const x0_9 Real)

; Any weights at all for player 1.
(declare-const x1_0 Real)
(declare-const x1_1 Real)
(declare-const x1_2 Real)
(declare-const x1_3 Real)
(declare-const x1_4 Real)
(declare-const x1_5 Real)
(declare-const x1_6 Real)
(declare-const x1_7 Real)
(declare-const x1_8 Real)
(declare-const x1_9 Real)

; Player 0 is P, whose strategies, counted from 0, are: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9.
; Player 1 is T, whose strategies, counted from 0, are: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9.
; u<i>_<s0>_<s1>: what player i gets from these pure strategies.
(define-fun u0_0_0 () Real 0.0) (define-fun u0_0_1 () Real 0.0) (define-fun u0_0_2 () Real 1.0) (define-fun u0_0_3 () Real 1.0) (define-fun u0_0_4 () Real 1.0) (define-fun u0_0_5 () Real 1.0) (define-fun u0_0_6 () Real 1.0) (define-fun u0_0_7 () Real 1.0) (define-fun u0_0_8 () Real 1.0) (define-fun u0_0_9 () Real 1.0)
(define-fun u0_1_0 () Real 0.0) (define-fun u0_1_1 () Real 0.0) (define-fun u0_1_2 () Real 0.0) (define-fun u0_1_3 () Real 1.0) (define-fun u0_1_4 () Real 1.0) (define-fun u0_1_5 () Real 1.0) (define-fun u0_1_6 () Real 1.0) (define-fun u0_1_7 () Real 1.0) (define-fun u0_1_8 () Real 1.0) (define-fun u0_1_9 () Real 1.0)
(define-fun u0_2_0 () Real 1.0) (define-fun u0_2_1 () Real 0.0) (define-fun u0_2_2 () Real 0.0) (define-fun u0_2_3 () Real 0.0) (define-fun u0_2_4 () Real 1.0) (define-fun u0_2_5 () Real 1.0) (define-fun u0_2_6 () Real 1.0) (define-fun u0_2_7 () Real 1.0) (define-fun u0_2_8 () Real 1.0) (define-fun u0_2_9 () Real 1.0)
(define-fun u0_3_0 () Real 1.0) (define-fun u0_3_1 () Real 1.0) (define-fun u0_3_2 () Real 0.0) (define-fun u0_3_3 () Real 0.0) (define-fun u0_3_4 () Real 0.0) (define-fun u0_3_5 () Real 1.0) (define-fun u0_3_6 () Real 1.0) (define-fun u0_3_7 () Real 1.0) (define-fun u0_3_8 () Real 1.0) (define-fun u0_3_9 () Real 1.0)
(define-fun u0_4_0 () Real 1.0) (define-fun u0_4_1 () Real 1.0) (define-fun u0_4_2 () Real 1.0) (define-fun u0_4_3 () Real 0.0) (define-fun u0_4_4 () Real 0.0) (define-fun u0_4_5 () Real 0.0) (define-fun u0_4_6 () Real 1.0) (define-fun u0_4_7 () Real 1.0) (define-fun u0_4_8 () Real 1.0) (define-fun u0_4_9 () Real 1.0)
(define-fun u0_5_0 () Real 1.0) (define-fun u0_5_1 () Real 1.0) (define-fun u0_5_2 () Real 1.0) (define-fun u0_5_3 () Real 1.0) (define-fun u0_5_4 () Real 0.0) (define-fun u0_5_5 () Real 0.0) (define-fun u0_5_6 () Real 0.0) (define-fun u0_5_7 () Real 1.0) (define-fun u0_5_8 () Real 1.0) (define-fun u0_5_9 () Real 1.0)
(define-fun u0_6_0 () Real 1.0) (define-fun u0_6_1 () Real 1.0) (define-fun u0_6_2 () Real 1.0) (define-fun u0_6_3 () Real 1.0) (define-fun u0_6_4 () Real 1.0) (define-fun u0_6_5 () Real 0.0) (define-fun u0_6_6 () Real 0.0) (define-fun u0_6_7 () Real 0.0) (define-fun u0_6_8 () Real 1.0) (define-fun u0_6_9 () Real 1.0)
(define-fun u0_7_0 () Real 1.0) (define-fun u0_7_1 () Real 1.0) (define-fun u0_7_2 () Real 1.0) (define-fun u0_7_3 () Real 1.0) (define-fun u0_7_4 () Real 1.0) (define-fun u0_7_5 () Real 1.0) (define-fun u0_7_6 () Real 0.0) (define-fun u0_7_7 () Real 0.0) (define-fun u0_7_8 () Real 0.0) (define-fun u0_7_9 () Real 1.0)
(define-fun u0_8_0 () Real 1.0) (define-fun u0_8_1 () Real 1.0) (define-fun u0_8_2 () Real 1.0) (define-fun u0_8_3 () Real 1.0) (define-fun u0_8_4 () Real 1.0) (define-fun u0_8_5 () Real 1.0) (define-fun u0_8_6 () Real 1.0) (define-fun u0_8_7 () Real 0.0) (define-fun u0_8_8 () Real 0.0) (define-fun u0_8_9 () Real 0.0)
(define-fun u0_9_0 () Real 1.0) (define-fun u0_9_1 () Real 1.0) (define-fun u0_9_2 () Real 1.0) (define-fun u0_9_3 () Real 1.0) (define-fun u0_9_4 () Real 1.0) (define-fun u0_9_5 () Real 1.0) (define-fun u0_9_6 () Real 1.0) (define-fun u0_9_7 () Real 1.0) (define-fun u0_9_8 () Real 0.0) (define-fun u0_9_9 () Real 0.0)
(define-fun u1_0_0 () Real 0.0) (define-fun u1_0_1 () Real 0.0) (define-fun u1_0_2 () Real 1.0) (define-fun u1_0_3 () Real 1.0) (define-fun u1_0_4 () Real 1.0) (define-fun u1_0_5 () Real 1.0) (define-fun u1_0_6 () Real 1.0) (define-fun u1_0_7 () Real 1.0) (define-fun u1_0_8 () Real 1.0) (define-fun u1_0_9 () Real 1.0)
(define-fun u1_1_0 () Real 0.0) (define-fun u1_1_1 () Real 0.0) (define-fun u1_1_2 () Real 0.0) (define-fun u1_1_3 () Real 1.0) (define-fun u1_1_4 () Real 1.0) (define-fun u1_1_5 () Real 1.0) (define-fun u1_1_6 () Real 1.0) (define-fun u1_1_7 () Real 1.0) (define-fun u1_1_8 () Real 1.0) (define-fun u1_1_9 () Real 1.0)
(define-fun u1_2_0 () Real 1.0) (define-fun u1_2_1 () Real 0.0) (define-fun u1_2_2 () Real 0.0) (define-fun u1_2_3 () Real 0.0) (define-fun u1_2_4 () Real 1.0) (define-fun u1_2_5 () Real 1.0) (define-fun u1_2_6 () Real 1.0) (define-fun u1_2_7 () Real 1.0) (define-fun u1_2_8 () Real 1.0) (define-fun u1_2_9 () Real 1.0)
(define-fun u1_3_0 () Real 1.0) (define-fun u1_3_1 () Real 1.0) (define-fun u1_3_2 () Real 0.0) (define-fun u1_3_3 () Real 0.0) (define-fun u1_3_4 () Real 0.0) (define-fun u1_3_5 () Real 1.0) (define-fun u1_3_6 () Real 1.0) (define-fun u1_3_7 () Real 1.0) (define-fun u1_3_8 () Real 1.0) (define-fun u1_3_9 () Real 1.0)
(define-fun u1_4_0 () Real 1.0) (define-fun u1_4_1 () Real 1.0) (define-fun u1_4_2 () Real 1.0) (define-fun u1_4_3 () Real 0.0) (define-fun u1_4_4 () Real 0.0) (define-fun u1_4_5 () Real 0.0) (define-fun u1_4_6 () Real 1.0) (define-fun u1_4_7 () Real 1.0) (define-fun u1_4_8 () Real 1.0) (define-fun u1_4_9 () Real 1.0)
(define-fun u1_5_0 () Real 1.0) (define-fun u1_5_1 () Real 1.0) (define-fun u1_5_2 () Real 1.0) (define-fun u1_5_3 () Real 1.0) (define-fun u1_5_4 () Real 0.0) (define-fun u1_5_5 () Real 0.0) (define-fun u1_5_6 () Real 0.0) (define-fun u1_5_7 () Real 1.0) (define-fun u1_5_8 () Real 1.0) (define-fun u1_5_9 () Real 1.0)
(define-fun u1_6_0 () Real 1.0) (define-fun u1_6_1 () Real 1.0) (define-fun u1_6_2 () Real 1.0) (define-fun u1_6_3 () Real 1.0) (define-fun u1_6_4 () Real 1.0) (define-fun u1_6_5 () Real 0.0) (define-fun u1_6_6 () Real 0.0) (define-fun u1_6_7 () Real 0.0) (define-fun u1_6_8 () Real 1.0) (define-fun u1_6_9 () Real 1.0)
(define-fun u1_7_0 () Real 1.0) (define-fun u1_7_1 () Real 1.0) (define-fun u1_7_2 () Real 1.0) (define-fun u1_7_3 () Real 1.0) (define-fun u1_7_4 () Real 1.0) (define-fun u1_7_5 () Real 1.0) (define-fun u1_7_6 () Real 0.0) (define-fun u1_7_7 () Real 0.0) (define-fun u1_7_8 () Real 0.0) (define-fun u1_7_9 () Real 1.0)
(define-fun u1_8_0 () Real 1.0) (define-fun u1_8_1 () Real 1.0) (define-fun u1_8_2 () Real 1.0) (define-fun u1_8_3 () Real 1.0) (define-fun u1_8_4 () Real 1.0) (define-fun u1_8_5 () Real 1.0) (define-fun u1_8_6 () Real 1.0) (define-fun u1_8_7 () Real 0.0) (define-fun u1_8_8 () Real 0.0) (define-fun u1_8_9 () Real 0.0)
(define-fun u1_9_0 () Real 1.0) (define-fun u1_9_1 () Real 1.0) (define-fun u1_9_2 () Real 1.0) (define-fun u1_9_3 () Real 1.0) (define-fun u1_9_4 () Real 1.0) (define-fun u1_9_5 () Real 1.0) (define-fun u1_9_6 () Real 1.0) (define-fun u1_9_7 () Real 1.0) (define-fun u1_9_8 () Real 0.0) (define-fun u1_9_9 () Real 0.0)

; mix<n>: these are the weights of a probability distribution on n strategies.
(define-fun mix10
  ((p0 Real) (p1 Real) (p2 Real) (p3 Real) (p4 Real) (p5 Real) (p6 Real) (p7 Real) (p8 Real)
    (p9 Real))
  Bool
  (and (>= p0 0.0) (>= p1 0.0) (>= p2 0.0) (>= p3 0.0) (>= p4 0.0) (>= p5 0.0) (>= p6 0.0)
    (>= p7 0.0) (>= p8 0.0) (>= p9 0.0) (= (+ p0 p1 p2 p3 p4 p5 p6 p7 p8 p9) 1.0)))

; earns<i>_<k>: what player i expects from strategy k against the others' mixes.
(define-fun earns0_0
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_0_0) (* p1_1 u0_0_1) (* p1_2 u0_0_2) (* p1_3 u0_0_3) (* p1_4 u0_0_4)
    (* p1_5 u0_0_5) (* p1_6 u0_0_6) (* p1_7 u0_0_7) (* p1_8 u0_0_8) (* p1_9 u0_0_9)))
(define-fun earns0_1
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_1_0) (* p1_1 u0_1_1) (* p1_2 u0_1_2) (* p1_3 u0_1_3) (* p1_4 u0_1_4)
    (* p1_5 u0_1_5) (* p1_6 u0_1_6) (* p1_7 u0_1_7) (* p1_8 u0_1_8) (* p1_9 u0_1_9)))
(define-fun earns0_2
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_2_0) (* p1_1 u0_2_1) (* p1_2 u0_2_2) (* p1_3 u0_2_3) (* p1_4 u0_2_4)
    (* p1_5 u0_2_5) (* p1_6 u0_2_6) (* p1_7 u0_2_7) (* p1_8 u0_2_8) (* p1_9 u0_2_9)))
(define-fun earns0_3
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_3_0) (* p1_1 u0_3_1) (* p1_2 u0_3_2) (* p1_3 u0_3_3) (* p1_4 u0_3_4)
    (* p1_5 u0_3_5) (* p1_6 u0_3_6) (* p1_7 u0_3_7) (* p1_8 u0_3_8) (* p1_9 u0_3_9)))
(define-fun earns0_4
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_4_0) (* p1_1 u0_4_1) (* p1_2 u0_4_2) (* p1_3 u0_4_3) (* p1_4 u0_4_4)
    (* p1_5 u0_4_5) (* p1_6 u0_4_6) (* p1_7 u0_4_7) (* p1_8 u0_4_8) (* p1_9 u0_4_9)))
(define-fun earns0_5
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_5_0) (* p1_1 u0_5_1) (* p1_2 u0_5_2) (* p1_3 u0_5_3) (* p1_4 u0_5_4)
    (* p1_5 u0_5_5) (* p1_6 u0_5_6) (* p1_7 u0_5_7) (* p1_8 u0_5_8) (* p1_9 u0_5_9)))
(define-fun earns0_6
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_6_0) (* p1_1 u0_6_1) (* p1_2 u0_6_2) (* p1_3 u0_6_3) (* p1_4 u0_6_4)
    (* p1_5 u0_6_5) (* p1_6 u0_6_6) (* p1_7 u0_6_7) (* p1_8 u0_6_8) (* p1_9 u0_6_9)))
(define-fun earns0_7
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_7_0) (* p1_1 u0_7_1) (* p1_2 u0_7_2) (* p1_3 u0_7_3) (* p1_4 u0_7_4)
    (* p1_5 u0_7_5) (* p1_6 u0_7_6) (* p1_7 u0_7_7) (* p1_8 u0_7_8) (* p1_9 u0_7_9)))
(define-fun earns0_8
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_8_0) (* p1_1 u0_8_1) (* p1_2 u0_8_2) (* p1_3 u0_8_3) (* p1_4 u0_8_4)
    (* p1_5 u0_8_5) (* p1_6 u0_8_6) (* p1_7 u0_8_7) (* p1_8 u0_8_8) (* p1_9 u0_8_9)))
(define-fun earns0_9
  ((p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real) (p1_6 Real) (p1_7 Real)
    (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 u0_9_0) (* p1_1 u0_9_1) (* p1_2 u0_9_2) (* p1_3 u0_9_3) (* p1_4 u0_9_4)
    (* p1_5 u0_9_5) (* p1_6 u0_9_6) (* p1_7 u0_9_7) (* p1_8 u0_9_8) (* p1_9 u0_9_9)))
(define-fun earns1_0
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_0) (* p0_1 u1_1_0) (* p0_2 u1_2_0) (* p0_3 u1_3_0) (* p0_4 u1_4_0)
    (* p0_5 u1_5_0) (* p0_6 u1_6_0) (* p0_7 u1_7_0) (* p0_8 u1_8_0) (* p0_9 u1_9_0)))
(define-fun earns1_1
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_1) (* p0_1 u1_1_1) (* p0_2 u1_2_1) (* p0_3 u1_3_1) (* p0_4 u1_4_1)
    (* p0_5 u1_5_1) (* p0_6 u1_6_1) (* p0_7 u1_7_1) (* p0_8 u1_8_1) (* p0_9 u1_9_1)))
(define-fun earns1_2
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_2) (* p0_1 u1_1_2) (* p0_2 u1_2_2) (* p0_3 u1_3_2) (* p0_4 u1_4_2)
    (* p0_5 u1_5_2) (* p0_6 u1_6_2) (* p0_7 u1_7_2) (* p0_8 u1_8_2) (* p0_9 u1_9_2)))
(define-fun earns1_3
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_3) (* p0_1 u1_1_3) (* p0_2 u1_2_3) (* p0_3 u1_3_3) (* p0_4 u1_4_3)
    (* p0_5 u1_5_3) (* p0_6 u1_6_3) (* p0_7 u1_7_3) (* p0_8 u1_8_3) (* p0_9 u1_9_3)))
(define-fun earns1_4
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_4) (* p0_1 u1_1_4) (* p0_2 u1_2_4) (* p0_3 u1_3_4) (* p0_4 u1_4_4)
    (* p0_5 u1_5_4) (* p0_6 u1_6_4) (* p0_7 u1_7_4) (* p0_8 u1_8_4) (* p0_9 u1_9_4)))
(define-fun earns1_5
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_5) (* p0_1 u1_1_5) (* p0_2 u1_2_5) (* p0_3 u1_3_5) (* p0_4 u1_4_5)
    (* p0_5 u1_5_5) (* p0_6 u1_6_5) (* p0_7 u1_7_5) (* p0_8 u1_8_5) (* p0_9 u1_9_5)))
(define-fun earns1_6
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_6) (* p0_1 u1_1_6) (* p0_2 u1_2_6) (* p0_3 u1_3_6) (* p0_4 u1_4_6)
    (* p0_5 u1_5_6) (* p0_6 u1_6_6) (* p0_7 u1_7_6) (* p0_8 u1_8_6) (* p0_9 u1_9_6)))
(define-fun earns1_7
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_7) (* p0_1 u1_1_7) (* p0_2 u1_2_7) (* p0_3 u1_3_7) (* p0_4 u1_4_7)
    (* p0_5 u1_5_7) (* p0_6 u1_6_7) (* p0_7 u1_7_7) (* p0_8 u1_8_7) (* p0_9 u1_9_7)))
(define-fun earns1_8
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_8) (* p0_1 u1_1_8) (* p0_2 u1_2_8) (* p0_3 u1_3_8) (* p0_4 u1_4_8)
    (* p0_5 u1_5_8) (* p0_6 u1_6_8) (* p0_7 u1_7_8) (* p0_8 u1_8_8) (* p0_9 u1_9_8)))
(define-fun earns1_9
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real))
  Real
  (+ (* p0_0 u1_0_9) (* p0_1 u1_1_9) (* p0_2 u1_2_9) (* p0_3 u1_3_9) (* p0_4 u1_4_9)
    (* p0_5 u1_5_9) (* p0_6 u1_6_9) (* p0_7 u1_7_9) (* p0_8 u1_8_9) (* p0_9 u1_9_9)))

; payoff<i>: what player i expects when these are everyone's mixes.
(define-fun payoff0
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real) (p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)
    (p1_6 Real) (p1_7 Real) (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p0_0 (earns0_0 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_1 (earns0_1 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_2 (earns0_2 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_3 (earns0_3 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_4 (earns0_4 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_5 (earns0_5 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_6 (earns0_6 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_7 (earns0_7 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_8 (earns0_8 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))
    (* p0_9 (earns0_9 p1_0 p1_1 p1_2 p1_3 p1_4 p1_5 p1_6 p1_7 p1_8 p1_9))))
(define-fun payoff1
  ((p0_0 Real) (p0_1 Real) (p0_2 Real) (p0_3 Real) (p0_4 Real) (p0_5 Real) (p0_6 Real) (p0_7 Real)
    (p0_8 Real) (p0_9 Real) (p1_0 Real) (p1_1 Real) (p1_2 Real) (p1_3 Real) (p1_4 Real) (p1_5 Real)
    (p1_6 Real) (p1_7 Real) (p1_8 Real) (p1_9 Real))
  Real
  (+ (* p1_0 (earns1_0 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_1 (earns1_1 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_2 (earns1_2 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_3 (earns1_3 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_4 (earns1_4 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_5 (earns1_5 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_6 (earns1_6 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_7 (earns1_7 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_8 (earns1_8 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))
    (* p1_9 (earns1_9 p0_0 p0_1 p0_2 p0_3 p0_4 p0_5 p0_6 p0_7 p0_8 p0_9))))

(define-fun claim () Bool (and true
  ; Each listed profile is a Nash equilibrium, with the payoffs given, and none is listed twice.
  (and (mix10 1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0)
    (mix10 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0))
  (=> (mix10 x0_0 x0_1 x0_2 x0_3 x0_4 x0_5 x0_6 x0_7 x0_8 x0_9)
    (<=
      (payoff0 x0_0 x0_1 x0_2 x0_3 x0_4 x0_5 x0_6 x0_7 x0_8 x0_9 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0
        0.0 1.0)
      (payoff0 1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0)))
  (=> (mix10 x1_0 x1_1 x1_2 x1_3 x1_4 x1_5 x1_6 x1_7 x1_8 x1_9)
    (<=
      (payoff1 1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 x1_0 x1_1 x1_2 x1_3 x1_4 x1_5 x1_6 x1_7 x1_8
        x1_9)
      (payoff1 1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0)))
  (and
    (= (payoff0 1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0)
      1.0)
    (= (payoff1 1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0)
      1.0))
))

(assert (not claim))
(check-sat)
