# Names that a player can pick by voice. A name that was once typed is remembered beside them.
names: >
  Anna Ben Oliver Olivia Noah Emma Liam Amelia George Isla Harry Ava Jack Mia Charlie Sophia Leo
  Lily Oscar Grace Henry Freya Arthur Ivy Theo Ella Alfie Emily James Charlotte William Evie
  Thomas Poppy Lucas Rosie Ethan Alice Jacob Chloe Max Daisy Sam Lucy Daniel Ruby David Hannah
  Michael Sarah Joseph Zoe Alex Ellie Luke Molly Adam Laura Matthew Kate Peter Julia Tom Nora
  Finn Clara Mason Harper Logan Abigail Elijah Elizabeth Owen Maya John Mary Paul Rose Mummy
  Daddy Mum Mom Dad Grandma Grandpa Granny
