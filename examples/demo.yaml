# The deployment that `make run` starts. With no agents listed it runs the demo bank.
data: ../data
# `trunkline call` accepts a transfer to anywhere. For a softphone, name a second one here.
handover: {to: "sip:desk@127.0.0.1:5070"}
