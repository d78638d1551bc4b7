; The orders workload for CLIPS: see orders.drl. The `not` is earlier here, so that a change to an
; order does not test it again.

(deftemplate Customer (slot id) (slot tier))
(deftemplate Order (slot id) (slot customer) (slot priority))
(deftemplate Line (slot id) (slot order) (slot quantity))
(deftemplate Hold (slot customer))

(defrule ship-a-large-line-of-an-urgent-order
    (Customer (id ?customer) (tier ?tier&:(> ?tier 0)))
    (not (Hold (customer ?customer)))
    (Order (id ?order) (customer ?customer) (priority ?priority&:(> ?priority 0)))
    (Line (id ?line) (order ?order) (quantity ?quantity&:(> ?quantity 5)))
    =>
    (note ?order ?line))
