; The closure workload for CLIPS: see closure.drl.

(deftemplate Edge (slot source) (slot target))
(deftemplate Path (slot source) (slot target))

(defrule an-edge-is-a-path
    (logical (Edge (source ?source) (target ?target)))
    =>
    (assert (Path (source ?source) (target ?target))))

(defrule a-path-and-an-edge-are-a-path
    (logical (Path (source ?source) (target ?middle))
             (Edge (source ?middle) (target ?target)))
    =>
    (assert (Path (source ?source) (target ?target))))
