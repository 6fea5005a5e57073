; The claim of an exactgames certificate of kind best-choices. This file asserts that it fails for
; some real numbers. Check it with `z3 FILE`: it holds if the answer is that there are none.
(set-logic QF_NRA)

; The parameters, the choices, and with _ those of a deviation: t0 is a, t1 is b, t2 is c, t3 is q1,
; t4 is q2, t5 is _1.
(declare-const t0 Real)
(declare-const t1 Real)
(declare-const t2 Real)
(declare-const t3 Real)
(declare-const t4 Real)
(declare-const t5 Real)

(define-fun claim () Bool (and true
  ; Some formula for the payoffs always applies.
  (=> (and (> (+ t0 (* (- 1.0) t2)) 0.0) (> t1 0.0) (> t2 0.0) (>= t3 0.0) (>= t4 0.0)) true)
  ; The assumptions can hold: they do at this point.
  (let ((t0 2.0) (t1 1.0) (t2 1.0) (t3 0.0) (t4 0.0) (t5 0.0))
    (and (> (+ t0 (* (- 1.0) t2)) 0.0) (> t1 0.0) (> t2 0.0)))
  ; Stage 1: some case always applies.
  (=> (and (> (+ t0 (* (- 1.0) t2)) 0.0) (> t1 0.0) (> t2 0.0)) true)
  ; Case 1: always.
  ; The choices are allowed, and lead to the stated later choices and payoffs.
  (=> (and (> (+ t0 (* (- 1.0) t2)) 0.0) (> t1 0.0) (> t2 0.0))
    (and (distinct t1 0.0)
      (let
        ((t3 (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1))
          (t4 (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1))
          (u0 (/ (+ (* (/ 1.0 9.0) t0 t0) (* (- (/ 2.0 9.0)) t0 t2) (* (/ 1.0 9.0) t2 t2)) t1))
          (u1 (/ (+ (* (/ 1.0 9.0) t0 t0) (* (- (/ 2.0 9.0)) t0 t2) (* (/ 1.0 9.0) t2 t2)) t1))
          (t3_said (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1))
          (t4_said (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1)))
        (and (>= t3 0.0) (>= t4 0.0)
          (and (= u0 (+ (* t0 t3) (* (- 1.0) t1 t3 t3) (* (- 1.0) t1 t3 t4) (* (- 1.0) t2 t3)))
            (= u1 (+ (* t0 t4) (* (- 1.0) t1 t3 t4) (* (- 1.0) t1 t4 t4) (* (- 1.0) t2 t4))))))))
  ; No other choice pays 'Firm 1' more.
  (=> (and (> (+ t0 (* (- 1.0) t2)) 0.0) (> t1 0.0) (> t2 0.0))
    (let
      ((t3 t5) (t4 (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1))
        (u0 (/ (+ (* (/ 1.0 9.0) t0 t0) (* (- (/ 2.0 9.0)) t0 t2) (* (/ 1.0 9.0) t2 t2)) t1))
        (u1 (/ (+ (* (/ 1.0 9.0) t0 t0) (* (- (/ 2.0 9.0)) t0 t2) (* (/ 1.0 9.0) t2 t2)) t1))
        (t3_said (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1))
        (t4_said (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1)))
      (=> (>= t3 0.0)
        (<= (+ (* t0 t3) (* (- 1.0) t1 t3 t3) (* (- 1.0) t1 t3 t4) (* (- 1.0) t2 t3)) u0))))
  ; No other choice pays 'Firm 2' more.
  (=> (and (> (+ t0 (* (- 1.0) t2)) 0.0) (> t1 0.0) (> t2 0.0))
    (let
      ((t3 (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1)) (t4 t5)
        (u0 (/ (+ (* (/ 1.0 9.0) t0 t0) (* (- (/ 2.0 9.0)) t0 t2) (* (/ 1.0 9.0) t2 t2)) t1))
        (u1 (/ (+ (* (/ 1.0 9.0) t0 t0) (* (- (/ 2.0 9.0)) t0 t2) (* (/ 1.0 9.0) t2 t2)) t1))
        (t3_said (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1))
        (t4_said (/ (+ (* (/ 1.0 3.0) t0) (* (- (/ 1.0 3.0)) t2)) t1)))
      (=> (>= t4 0.0)
        (<= (+ (* t0 t4) (* (- 1.0) t1 t3 t4) (* (- 1.0) t1 t4 t4) (* (- 1.0) t2 t4)) u1))))
))

(assert (not claim))
(check-sat)
