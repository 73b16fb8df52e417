export const starsInBox = ({ facts }) => facts["pieces.stars"] ?? 6;
