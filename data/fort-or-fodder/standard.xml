<?xml version="1.0" encoding="UTF-8"?>
<fort-or-fodder format="1" title="Fort or Fodder"
                description="Build walls, put troops in front of them, and knock down everybody else’s. Keep a wall standing to stay in the game.">
  <options players="2"/>
</fort-or-fodder>
