# Names that a player can pick by voice. A name that was once typed is remembered beside them.
names: >
  Anna Ben Noah Emilia Matteo Emma Elias Sophia Finn Hannah Leon Mia Paul Lina Theo Ella Emil
  Mila Henry Clara Luca Lea Louis Marie Felix Leni Jonas Ida Anton Frieda Lukas Luisa Max
  Maximilian Johanna Jakob Mathilda Oskar Charlotte Moritz Amelie Leo Lena Karl Greta David
  Laura Julian Nele Tim Lotta Tom Paula Jan Sarah Niklas Julia Philipp Lara Alexander Maja Simon
  Lisa Samuel Sophie Erik Emily Jonathan Helena Peter Katharina Michael Nora Daniel Marlene Mama
  Papa Oma Opa
