; The closure workload for CLIPS: see closure.drl.

(deftemplate edge (slot source) (slot target))
(deftemplate path (slot source) (slot target))

(defrule an-edge-is-a-path
    (logical (edge (source ?source) (target ?target)))
    =>
    (assert (path (source ?source) (target ?target))))

(defrule a-path-and-an-edge-are-a-path
    (logical (path (source ?source) (target ?middle))
             (edge (source ?middle) (target ?target)))
    =>
    (assert (path (source ?source) (target ?target))))
