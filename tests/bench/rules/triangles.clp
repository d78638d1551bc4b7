; The triangles workload for CLIPS: see triangles.drl.

(deftemplate Payment (slot payer) (slot payee))

(defrule money-goes-round-three-accounts
    (Payment (payer ?a) (payee ?b&:(> ?b ?a)))
    (Payment (payer ?b) (payee ?c&:(> ?c ?a)))
    (Payment (payer ?c) (payee ?a))
    =>
    (note (- ?b ?a) ?c))
