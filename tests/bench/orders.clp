; The orders workload for CLIPS: see orders.drl.

(deftemplate customer (slot id) (slot tier))
(deftemplate order (slot id) (slot customer) (slot priority))
(deftemplate line (slot id) (slot order) (slot quantity))
(deftemplate hold (slot customer))

(defrule ship-a-large-line-of-an-urgent-order
    (customer (id ?customer) (tier ?tier&:(> ?tier 0)))
    (not (hold (customer ?customer)))
    (order (id ?order) (customer ?customer) (priority ?priority&:(> ?priority 0)))
    (line (id ?line) (order ?order) (quantity ?quantity&:(> ?quantity 5)))
    =>
    (note ?order ?line))
