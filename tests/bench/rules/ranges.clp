; The ranges workload for CLIPS: see ranges.drl.

(deftemplate Band (slot id) (slot low) (slot high))
(deftemplate Offer (slot id) (slot price))

(defrule an-offer-is-within-a-band
    (Band (id ?band) (low ?low) (high ?high))
    (Offer (id ?offer) (price ?price&:(>= ?price ?low)&:(< ?price ?high)))
    =>
    (note ?band ?offer))
