; The cousins workload for CLIPS: see cousins.drl.

(deftemplate Family (slot size))
(deftemplate Child (slot id) (slot parent))
(deftemplate Cousins (slot first) (slot second))

(defrule the-founder-has-a-child
    (logical (Family))
    =>
    (assert (Child (id 2) (parent 1))))

(defrule the-next-child-is-born
    (logical (Family (size ?size))
             (Child (id ?id&:(< ?id ?size))))
    =>
    (assert (Child (id (+ ?id 1)) (parent (div (+ ?id 1) 2)))))

(defrule siblings-count-as-cousins
    (logical (Child (id ?first) (parent ?parent))
             (Child (parent ?parent) (id ?second&~?first)))
    =>
    (assert (Cousins (first ?first) (second ?second))))

(defrule the-children-of-cousins-are-cousins
    (logical (Cousins (first ?left) (second ?right))
             (Child (parent ?left) (id ?first))
             (Child (parent ?right) (id ?second)))
    =>
    (assert (Cousins (first ?first) (second ?second))))
