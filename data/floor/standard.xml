<?xml version="1.0" encoding="UTF-8"?>
<floor format="1" title="Polar Bears and Walruses"
       description="Toy soldiers and rubber balls. Knock the other team over, charge their regiments and catch their general. The higher score wins."/>
