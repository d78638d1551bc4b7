; The seating workload for CLIPS: see seating.drl. A salience cannot read a match here, but the
; default strategy takes the newest seating first.

(deftemplate Guest (slot id) (slot sex) (slot hobby))
(deftemplate Table (slot seats))
(deftemplate Context (slot state))
(deftemplate Count (slot value))
(deftemplate Seating (slot id) (slot parent) (slot seat) (slot guest) (slot copied))
(deftemplate Place (slot seating) (slot seat) (slot guest))
(deftemplate Tried (slot seating) (slot guest) (slot hobby))

(defrule seat-the-host
    ?context <- (Context (state start))
    =>
    (assert (Seating (id 1) (parent 0) (seat 1) (guest 0) (copied TRUE)))
    (assert (Place (seating 1) (seat 1) (guest 0)))
    (assert (Count (value 2)))
    (modify ?context (state choose)))

(defrule choose-a-neighbour
    ?context <- (Context (state choose))
    (Seating (copied TRUE) (id ?id) (seat ?seat) (guest ?last))
    (Guest (id ?last) (sex ?sex) (hobby ?hobby))
    (Guest (hobby ?hobby) (sex ~?sex) (id ?next))
    ?count <- (Count (value ?new))
    (not (Place (seating ?id) (guest ?next)))
    (not (Tried (seating ?id) (guest ?next) (hobby ?hobby)))
    =>
    ; First, since CLIPS would match the other changes at once against the old state.
    (modify ?context (state copy))
    (assert (Seating (id ?new) (parent ?id) (seat (+ ?seat 1)) (guest ?next) (copied FALSE)))
    (assert (Place (seating ?new) (seat (+ ?seat 1)) (guest ?next)))
    (assert (Tried (seating ?id) (guest ?next) (hobby ?hobby)))
    (modify ?count (value (+ ?new 1))))

(defrule copy-a-place
    (declare (salience 1))
    (Context (state copy))
    (Seating (copied FALSE) (id ?id) (parent ?parent))
    (Place (seating ?parent) (seat ?seat) (guest ?guest))
    (not (Place (seating ?id) (guest ?guest)))
    =>
    (assert (Place (seating ?id) (seat ?seat) (guest ?guest))))

(defrule all-places-are-copied
    ?context <- (Context (state copy))
    ?seating <- (Seating (copied FALSE))
    =>
    (modify ?seating (copied TRUE))
    (modify ?context (state check)))

(defrule the-table-is-full
    (declare (salience 1))
    ?context <- (Context (state check))
    (Table (seats ?seats))
    (Seating (seat ?seats))
    =>
    (modify ?context (state report)))

(defrule go-on
    ?context <- (Context (state check))
    =>
    (modify ?context (state choose)))

(defrule report-a-place
    (declare (salience 1))
    (Context (state report))
    (Table (seats ?seats))
    (Seating (seat ?seats) (id ?id))
    (Place (seating ?id) (seat ?seat) (guest ?guest))
    =>
    (note ?guest (mod ?seat 2))
    (note -1 ?seat))

(defrule done
    ?context <- (Context (state report))
    =>
    (retract ?context))
