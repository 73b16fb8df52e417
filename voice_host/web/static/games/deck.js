/** What this family calls a picture: the eighth has a name only once they have given it one. */
export const pictureName = ({ facts }, name) =>
  (name === "other-picture" ? facts["cards.eighth_picture"] ?? name : name);
