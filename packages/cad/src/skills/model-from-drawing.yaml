format: 1
description: Model a part from a dimensioned drawing, sketch or photograph that the user has attached.
inputs:
  name: { description: The name of the design. }
preconditions:
  - You can see the drawing. If you cannot, say so and stop.
steps:
  - id: read
    does: Read the unit, the projection and every dimension, and note which feature each belongs to
  - id: confirm
    does: Put the overall size and each hole's diameter, count and position to the user as requirements, unless they have confirmed them already
  - id: assume
    does: Declare what you chose wherever a dimension is missing, unreadable or contradicted
  - id: build
    does: Create ${input.name} with those requirements and assumptions, and its dimensions as parameters
  - id: look
    does: Compare its front, top and side views with the drawing
cautions:
  - Use the figures that are written. Never scale from the picture.
  - Ø is a diameter and R is a radius. A dashed line is hidden, and a chain line is an axis.
  - Third-angle projection has the top view above the front view, and first-angle has it below.
  - Check that each chain of dimensions adds up to its overall length.
success:
  - Every requirement passes. Pictures that agree prove nothing.
recovery:
  - If a requirement fails, change the features. If it was misread, only the user can change it.
