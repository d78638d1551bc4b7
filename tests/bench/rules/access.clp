; The access workload for CLIPS: see access.drl.

(deftemplate Member (slot user) (slot team))
(deftemplate Subteam (slot child) (slot parent))
(deftemplate Grant (slot team) (slot document))
(deftemplate Suspension (slot user))
(deftemplate Belongs (slot user) (slot team))
(deftemplate MayRead (slot user) (slot document))

(defrule a-member-belongs-to-the-team
    (logical (Member (user ?user) (team ?team)))
    =>
    (assert (Belongs (user ?user) (team ?team))))

(defrule who-belongs-to-a-team-belongs-to-its-parent
    (logical (Belongs (user ?user) (team ?team))
             (Subteam (child ?team) (parent ?parent)))
    =>
    (assert (Belongs (user ?user) (team ?parent))))

(defrule who-belongs-to-a-team-may-read-its-documents
    (logical (Belongs (user ?user) (team ?team))
             (not (Suspension (user ?user)))
             (Grant (team ?team) (document ?document)))
    =>
    (assert (MayRead (user ?user) (document ?document))))
