---@meta

---@class Vec
---@field x number
---@field y number
---@field z number
---@field length fun(self: Vec): number
---@field normalized fun(self: Vec): Vec
---@field dot fun(self: Vec, other: Vec): number
---@field cross fun(self: Vec, other: Vec): Vec
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(number|Vec): Vec
---@operator div(number|Vec): Vec
---@operator unm: Vec

---@alias Vec2 [number, number]
---@alias VecOrList Vec|[number, number, number]

---@param x? number
---@param y? number
---@param z? number
---@return Vec
function Vec(x, y, z) end

---@class box.options
---@field size number|VecOrList # m
---@field bevel? number # m cut from every edge. (at least 0)
---@field taper? number|Vec2 # The top's X and Z as fractions of the bottom's.
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A box that stands on the origin.
---@param options box.options
---@return Shape
function box(options) end

---@class beam.options
---@field from VecOrList
---@field to VecOrList
---@field size number|Vec2 # m: the level width, then the other.
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A box from one point to another.
---@param options beam.options
---@return Shape
function beam(options) end

---@class lathe.options
---@field profile Vec2[] # {radius, height} pairs, up the outside. Radius 0 closes it.
---@field sides? integer # 8 by default. (3 to 128)
---@field caps? boolean # Closes the ends; true by default.
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A profile spun round Y, with a flat side facing +Z.
---@param options lathe.options
---@return Shape
function lathe(options) end

---@class extrude.options
---@field outline Vec2[] # {x, y} pairs, either way round; it may be concave.
---@field depth number # m (at least 0)
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A flat outline made thick, half to each side of z = 0.
---@param options extrude.options
---@return Shape
function extrude(options) end

---@class loft.options
---@field rings VecOrList[][] # Each has the same number of points, or one for a tip.
---@field caps? boolean # Closes the ends; true by default.
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A skin over cross-sections.
---@param options loft.options
---@return Shape
function loft(options) end

---@class tube.options
---@field path VecOrList[]
---@field radius number|table # m: one for all, or for each point a number or {across, other}. 0 is a tip.
---@field sides? integer # 6 by default. (3 to 64)
---@field steps? integer # Pieces of smooth curve between two points; 1 by default. (1 to 16)
---@field caps? boolean # Closes the ends; true by default.
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A round or oval tube along a path.
---@param options tube.options
---@return Shape
function tube(options) end

---@class blob.options
---@field radius number|VecOrList # m
---@field detail? integer # It has 20 x detail x detail triangles; 2 by default. (1 to 32)
---@field roughness? number # How far noise moves the surface, as a fraction of the radius. (0 to 1)
---@field seed? integer
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---A ball, rock or clump of leaves round the origin.
---@param options blob.options
---@return Shape
function blob(options) end

---@class polygon.options
---@field points VecOrList[] # Counter-clockwise from the front.
---@field twoSided? boolean # Adds a back face.
---@field color? string|VecOrList # Grey by default.
---@field turn? VecOrList # As `Shape:turn`.
---@field at? VecOrList # As `Shape:move`, after the turn.

---One face.
---@param options polygon.options
---@return Shape
function polygon(options) end

---One shape from shapes and lists of them.
---@param ... Shape|table
---@return Shape
function join(...) end

---@class Shape
local Shape = {}

---Moves it, in metres.
---@param x number|VecOrList
---@param y? number
---@param z? number
---@return Shape
function Shape:move(x, y, z) end

---Turns it about the origin, in degrees: round Z, then X, then Y.
---@param x number|VecOrList
---@param y? number
---@param z? number
---@return Shape
function Shape:turn(x, y, z) end

---Scales it about the origin. One number is for all axes; a negative one reflects.
---@param x number|VecOrList
---@param y? number
---@param z? number
---@return Shape
function Shape:scale(x, y, z) end

---The shape and its reflection.
---@param axis? 'x'|'y'|'z' # 'x' by default.
---@return Shape
function Shape:mirror(axis) end

---Copies in a line.
---@param count integer # With the first. (1 to 1000)
---@param step VecOrList # m from each to the next.
---@return Shape
function Shape:row(count, step) end

---Copies spaced evenly round an axis.
---@param count integer # With the first. (1 to 1000)
---@param axis? 'x'|'y'|'z' # 'y' by default.
---@return Shape
function Shape:ring(count, axis) end

---Moves each point at random. Points that meet stay together.
---@param amount number|VecOrList # m, at most, along each axis.
---@param seed? integer
---@return Shape
function Shape:jitter(amount, seed) end

---Moves each point by a function.
---@param move function # Gets a position and returns the new one.
---@return Shape
function Shape:warp(move) end

---Drops faces that nobody will see.
---@param ... '+x'|'-x'|'+y'|'-y'|'+z'|'-z'|function # The way they point, or a function of (centre, normal) that returns true to drop.
---@return Shape
function Shape:without(...) end

---Splits every face into triangles, which then take light and paint one by one.
---@return Shape
function Shape:facet() end

---@class Shape.spin.options
---@field axis VecOrList
---@field about? VecOrList # A point on the axis; the origin by default.
---@field seconds? number # For one turn or swing; 4 by default. (0.1 to 120)
---@field swing? number # Degrees to each side, in place of whole turns. (0 to 180)

---Makes it a moving part, which the model's clip 'idle' turns.
---@param options Shape.spin.options
---@return Shape
function Shape:spin(options) end

---Names it, so that a game can find it in the model. Faces that have a name already keep theirs.
---@param name string # 1 to 40 characters.
---@return Shape
function Shape:part(name) end

---The box round it, as `min`, `max` and `center`.
---@return {min: Vec, max: Vec, center: Vec}
function Shape:bounds() end

---Colours its faces.
---@param color string|VecOrList|function # A colour, or a function of (centre, normal, colour, number) that returns one, or nil to leave a face.
---@return Shape
function Shape:paint(color) end

---Makes each face a little lighter or darker, warmer or cooler.
---@param amount number # 0.1 is up to a tenth. (0 to 1)
---@param seed? integer
---@return Shape
function Shape:vary(amount, seed) end

---Multiplies the colour at each point, which blends across faces.
---@param factor function # Gets a position and returns a number or a Vec.
---@return Shape
function Shape:tint(factor) end

---Shades it as a curved surface.
---@param on? boolean # False goes back to flat.
---@return Shape
function Shape:smooth(on) end

---@class Shape.finish.options
---@field shine? number # 0 is chalk; 1 is glass or water. (0 to 1)
---@field glow? number # Light of its own, as a multiple of its colour. (0 to 8)

---Sets how it takes the light. Each different finish in a model costs a draw call.
---@param options Shape.finish.options
---@return Shape
function Shape:finish(options) end

---Lets the wind move it.
---@param metres number|function # At the top, with the bottom still; or a function of position. (0 to 1)
---@return Shape
function Shape:sway(metres) end

---A colour as a linear Vec.
---@param color string|VecOrList # A name from the palette, '#rrggbb' or a linear Vec.
---@param brightness? number # Multiplies it. (at least 0)
---@return Vec
function color(color, brightness) end

---A blend of two colours or points.
---@param from string|VecOrList
---@param to string|VecOrList
---@param fraction number # Kept within 0 to 1.
---@return Vec
function mix(from, to, fraction) end

---Smooth noise from -1 to 1, with bumps about one unit apart.
---@param point VecOrList
---@param seed? integer
---@return number
function noise(point, seed) end

---@class occlusion.options
---@field strength? number # 0.8 by default. (0 to 1)
---@field ground? number # m up to which the ground darkens; 0.8 by default. (at least 0)

---Sets how the finished model is darkened where little sky reaches it.
---@param options occlusion.options
function occlusion(options) end

creature = {}

---@class creature.rig.anatomy.speeds
---@field walk number # m/s (0.05 to 50)
---@field trot? number # m/s; no trot when left out (0.05 to 50)
---@field run number # m/s (0.05 to 50)

---@class creature.rig.anatomy
---@field hips Vec2 # {y, z}: the rear end of the spine
---@field chest Vec2 # {y, z}: its front end
---@field neck Vec2 # {y, z}: where the neck leaves the chest
---@field head Vec2 # {y, z}: where the head turns on the neck
---@field muzzle Vec2 # {y, z}: what touches food and water
---@field belly number # m: the height of its underside
---@field jaw? Vec2 # {y, z}: the hinge
---@field eyes? Vec2 # {y, z}: the line that they close towards
---@field ear? VecOrList[] # base and tip of the left ear
---@field wing? VecOrList # the left wing's shoulder
---@field tail? Vec2[] # 2 to 9 points {y, z}, from base to tip
---@field hindLeg VecOrList[] # left hip, knee, hock, ball and toe; the toe is at y = 0
---@field frontLeg? VecOrList[] # left shoulder, elbow, wrist, ball and toe; leave it out for a bird
---@field speeds creature.rig.anatomy.speeds # what each gait is made for
---@field feet? 'paws'|'hooves' # how it gallops, lies down, chews and attacks; paws
---@field tailHabit? 'wag'|'swish'|'sway' # sway
---@field tailLift? number # degrees at a full run; 30 (-120 to 120)
---@field suppleness? number # how much the back bends, or a bird's head bobs; 0.5 (0 to 1)
---@field drinkHeight? number # m; 0.45 (0 to 100)
---@field pants? boolean # its mouth hangs open, and it barks twice

---Gives the model a skeleton, and all its clips, from the places of its joints.
---@param anatomy creature.rig.anatomy
function creature.rig(anatomy) end

---@class creature.loft.options.item
---@field [integer] number # y and z of its top, y and z of its bottom, half its width (-100 to 100)
---@field x? number # m: its middle; 0. This and the next three hold until a later section changes them (-100 to 100)
---@field egg? number # above 0 it is wider towards the top; 0 (-0.9 to 0.9)
---@field square? number # 0 is an ellipse, 1 nearly a rectangle; 0 (0 to 1)
---@field color? string|VecOrList|table # a colour, or a list of stripes from top to bottom
---@field bone? string|table # a bone, or shares such as {neck = 2, head = 1}; else a blend of its neighbours'

---@class creature.loft.options
---@field [integer] creature.loft.options.item # the sections
---@field sides? integer # even; 8 (4 to 32)

---A body, limb or tail: one weighted skin through cross-sections drawn in the side view.
---@param options creature.loft.options
---@return Shape
function creature.loft(options) end

---A left leg, ear or wing together with its mirror image, tied to the right-hand bones.
---@param left Shape|table # a shape or a list of shapes
---@return Shape
function creature.pair(left) end

---Ties the whole shape to a bone of the rig.
---@param bone string|table # a bone, or shares such as {neck = 2, head = 1}
---@return Shape
function Shape:bind(bone) end

---@class Shape.mark.options
---@field at VecOrList # m: its centre
---@field radius number|VecOrList # m
---@field color string|VecOrList
---@field roughness? number # how ragged its edge is; 0 (0 to 0.9)
---@field paired? boolean # the same on the other side too

---Paints a patch, saddle or blaze: all inside an ellipsoid, with faces cut along its edge.
---@param options Shape.mark.options
---@return Shape
function Shape:mark(options) end

---@class Shape.fleece.options
---@field count integer # (1 to 500)
---@field radius number # m (0.001 to 10)
---@field height number # m (0.001 to 10)

---Tufts of wool, 18 triangles each, spread over the shape. The shape itself is not included.
---@param options Shape.fleece.options
---@return Shape
function Shape:fleece(options) end

---The point of the shape's left side that is seen at y and z in the side view.
---@param y number # m
---@param z number # m
---@return Vec
function Shape:flank(y, z) end

---@class creature.skeleton.bones.item
---@field name string # one that ends in _l also makes its mirror image, with _r
---@field parent? string # an earlier bone
---@field at VecOrList # m: its joint, in model space

---@class creature.skeleton.bones
---@field [integer] creature.skeleton.bones.item # the bones

---Gives the model bones of your own, in place of `creature.rig`, and no clips.
---@param bones creature.skeleton.bones
function creature.skeleton(bones) end

---@class creature.clip.options
---@field name string
---@field seconds number # (0.01 to 120)
---@field frames? integer # steps from phase 0 to phase 1; 30 (1 to 240)
---@field groundSpeed? number # m/s at which its feet do not slide (0 to 50)
---@field pose function # gets a phase, 0 to 1, and returns [a pose](mannequin.md#poses)

---Adds a clip, with keyframes taken from a function.
---@param options creature.clip.options
function creature.clip(options) end
