; The aliases workload for CLIPS: see aliases.drl.

(deftemplate Allocation (slot target) (slot place))
(deftemplate Copy (slot target) (slot source))
(deftemplate Load (slot target) (slot source))
(deftemplate Store (slot target) (slot source))
(deftemplate PointsTo (slot pointer) (slot place))

(defrule taking-an-address
    (logical (Allocation (target ?target) (place ?place)))
    =>
    (assert (PointsTo (pointer ?target) (place ?place))))

(defrule copying-a-pointer
    (logical (Copy (target ?target) (source ?source))
             (PointsTo (pointer ?source) (place ?place)))
    =>
    (assert (PointsTo (pointer ?target) (place ?place))))

(defrule loading-through-a-pointer
    (logical (Load (target ?target) (source ?source))
             (PointsTo (pointer ?source) (place ?cell))
             (PointsTo (pointer ?cell) (place ?place)))
    =>
    (assert (PointsTo (pointer ?target) (place ?place))))

(defrule storing-through-a-pointer
    (logical (Store (target ?target) (source ?source))
             (PointsTo (pointer ?target) (place ?cell))
             (PointsTo (pointer ?source) (place ?place)))
    =>
    (assert (PointsTo (pointer ?cell) (place ?place))))
