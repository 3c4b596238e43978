VAR trust = 0
VAR charm = 2
VAR discount = false
== stall
{stall > 1:
  Mara: Back so soon?
- else:
  Mara: A new face. Look all you like.
  Pip: Touch, and you pay.
}
- (hub)
* [What do you sell?] Mara: Rope, salt and lamp oil.
* [How is the road?] Pip: Mud, all the way to the ford.
* [Fine stall.] Mara: My mother built it.
  ~ trust++
* {trust >= 1} [What is under the counter?] Mara: A map of the old mine. Tell nobody.
+ [Half price?]
  ~ discount = RANDOM(1, 20) + charm >= 12
  {discount: Mara: Done, you thief.|Pip: Now it costs more.}
  -> DONE
+ [Close] -> DONE
- -> hub
== bark
{~Mara: Rope! Good rope!|Mara: Salt from the coast!|Pip: Oil, before the dark!}
-> DONE
