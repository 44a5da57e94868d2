@import brainyard.web.shell.Avatar

@param int face
@param String mood = ""

@template.shell.face(Avatar.of(face).figure(), "avatar colour-" + Avatar.of(face).colour() + " " + mood)
