-- Delete this file for a bare lawn to build on.
if not scene.chosen() then scene.load("ornaments") end
