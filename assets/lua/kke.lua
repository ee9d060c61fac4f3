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

hook = {}

---@class Contact.contact
---@field a integer # the older of the two bodies
---@field b integer
---@field speed number # m/s at which they met
---@field materialA integer
---@field materialB integer
---@field pos Vec
---@field normal Vec # from `a` towards `b`

---@class TriggerEnter.event
---@field trigger integer
---@field thing? integer # what came or went; nil for a player
---@field player? integer # which player, from 1; nil for a thing

---@class TriggerLeave.event
---@field trigger integer
---@field thing? integer # what came or went; nil for a player
---@field player? integer # which player, from 1; nil for a thing

---@class Break.hit
---@field pos Vec # where it was hit
---@field pieces integer # how many came loose
---@field material 'wood'|'stone'|'glass'|'ice'|'ceramic'|'iron'
---@field soundMaterial integer # its number in `audio.materials()`, for `audio.impact`
---@field name? string
---@field tags string[]

---@class AnimEvent.event
---@field instance integer # the model's id
---@field clip string # as `models.clips` spells it
---@field name string

---@class Splash.splash
---@field thing? integer # nil for a player
---@field player? integer # which player, from 1; nil for a thing
---@field pos Vec # on the surface
---@field speed number # m/s downwards

---@class FloatingContact.contact
---@field a integer # the older of the two
---@field b? integer # nil when `a` has run aground
---@field speed number # m/s at which they met
---@field pos Vec

---@class Spotted.event
---@field who integer # The creature.
---@field what? integer # Whom.

---@class LostSight.event
---@field who integer # The creature.
---@field what? integer # Whom.

---@class Heard.event
---@field who integer # The creature.
---@field where Vec # Where.
---@field by? integer # Who made it, if anyone.

---@class Scared.event
---@field who integer # The creature.
---@field of? integer # From whom, unless it is a noise.

---@class Calmed.event
---@field who integer # The creature.

---@class Attacks.event
---@field who integer # The creature.
---@field target? integer # At whom.

---@class Arrived.event
---@field who integer # The creature.
---@field at Vec # Where.
---@field thing? integer # What it came for, if anything.

---@class StartsDoing.event
---@field who integer # The creature.
---@field action string # As `ai.doing` names it.

---@class GaveUp.event
---@field who integer # The creature.
---@field at Vec # Where.
---@field thing? integer # What it was sent for, if anything.

---Calls a function whenever an event happens. Adding the same id again replaces the function.
---@param event string # One of the engine's events, or a name of your own for hook.Run
---@param id string|number # Your name for the hook. Each script has its own names
---@param callback function # Gets the event's arguments
---@overload fun(event: 'Init', id: string|number, callback: fun())
---@overload fun(event: 'Think', id: string|number, callback: fun(dt: number))
---@overload fun(event: 'Tick', id: string|number, callback: fun(dt: number, tick: integer))
---@overload fun(event: 'Shutdown', id: string|number, callback: fun())
---@overload fun(event: 'InputStyle', id: string|number, callback: fun(style: string, player: integer))
---@overload fun(event: 'PlayerJoined', id: string|number, callback: fun(player: integer))
---@overload fun(event: 'PlayerLeft', id: string|number, callback: fun(player: integer))
---@overload fun(event: 'PathEnded', id: string|number, callback: fun(player: integer))
---@overload fun(event: 'Contact', id: string|number, callback: fun(contact: Contact.contact))
---@overload fun(event: 'TriggerEnter', id: string|number, callback: fun(event: TriggerEnter.event))
---@overload fun(event: 'TriggerLeave', id: string|number, callback: fun(event: TriggerLeave.event))
---@overload fun(event: 'Break', id: string|number, callback: fun(id: integer, hit: Break.hit))
---@overload fun(event: 'AnimEvent', id: string|number, callback: fun(event: AnimEvent.event))
---@overload fun(event: 'Splash', id: string|number, callback: fun(splash: Splash.splash))
---@overload fun(event: 'FloatingContact', id: string|number, callback: fun(contact: FloatingContact.contact))
---@overload fun(event: 'Spotted', id: string|number, callback: fun(event: Spotted.event))
---@overload fun(event: 'LostSight', id: string|number, callback: fun(event: LostSight.event))
---@overload fun(event: 'Heard', id: string|number, callback: fun(event: Heard.event))
---@overload fun(event: 'Scared', id: string|number, callback: fun(event: Scared.event))
---@overload fun(event: 'Calmed', id: string|number, callback: fun(event: Calmed.event))
---@overload fun(event: 'Attacks', id: string|number, callback: fun(event: Attacks.event))
---@overload fun(event: 'Arrived', id: string|number, callback: fun(event: Arrived.event))
---@overload fun(event: 'StartsDoing', id: string|number, callback: fun(event: StartsDoing.event))
---@overload fun(event: 'GaveUp', id: string|number, callback: fun(event: GaveUp.event))
---@overload fun(event: 'NetMessage', id: string|number, callback: fun(name: string, data: any, from: integer))
---@overload fun(event: 'NetJoin', id: string|number, callback: fun(id: integer, name: string))
---@overload fun(event: 'NetLeave', id: string|number, callback: fun(id: integer, name: string))
---@overload fun(event: 'NetRole', id: string|number, callback: fun(role: string))
function hook.Add(event, id, callback) end

---Removes a hook that this script added, if there is one.
---@param event string # One of the engine's events, or a name of your own for hook.Run
---@param id string|number # Your name for the hook. Each script has its own names
function hook.Remove(event, id) end

---Runs every script's hooks for an event, now. Gives what the first hook that returns anything returns.
---@param event string # One of the engine's events, or a name of your own for hook.Run
---@param ... any # Passed on as they are; tables are not copied
---@return any
function hook.Run(event, ...) end

timer = {}

---Calls a function once, after a while.
---@param seconds number # Of game time; one tick at the least (at least 0)
---@param callback function
function timer.Simple(seconds, callback) end

---Calls a function again and again. It replaces a timer of the same name.
---@param name string|number # Each script has its own names
---@param seconds number # Of game time; one tick at the least (at least 0)
---@param repeats integer # How many times; 0 is for ever (at least 0)
---@param callback function
function timer.Create(name, seconds, repeats, callback) end

---Stops a timer that this script created, if there is one.
---@param name string|number # Each script has its own names
function timer.Remove(name) end

---Whether this script has a timer of that name that is still to run.
---@param name string|number # Each script has its own names
---@return boolean
function timer.Exists(name) end

kke = {}

---The same as print.
---@param ... any # Each is written as tostring gives it
function kke.log(...) end

---Seconds of game time since the scripts started. It stands still while the game is paused.
---@return number
function kke.time() end

---The length of a tick in seconds: always 1/60.
---@return number
function kke.dt() end

store = {}

---Keeps a value for the next time that the game is played.
---@param name string # All scripts share the names
---@param value any # A boolean, number, string, Vec, or table of those; up to 1 MB
function store.save(name, value) end

---Gives a copy of a saved value.
---@param name string # All scripts share the names
---@param default? any # What to give when nothing was saved
---@return any
function store.load(name, default) end

---Adds to a saved number, which starts at 0, and gives the sum.
---@param name string # All scripts share the names
---@param amount? number # 1
---@return number
function store.add(name, amount) end

---Forgets a saved value, if there is one.
---@param name string # All scripts share the names
function store.remove(name) end

---Lists the names of the saved values, in order.
---@param prefix? string # Only the names that start with this
---@return string[]
function store.keys(prefix) end

input = {}

---@class input.define.options
---@field trigger? 'press'|'release'|'hold'|'tap'|'doubleTap'|'continuous'|'toggle' # When the action is on; press, which is for as long as the control is down.
---@field holdTime? number # s before a hold starts; 0.35. (0 to 60)

---Makes an action with its usual controls, which the player can change on the Controls page.
---@param id string # What scripts, prompts and the bindings file call it.
---@param label? string # What the Controls page calls it; the id.
---@param key? string # A key as SDL names it (`F`, `Space`, `Left Shift`), `Mouse Left`, `Mouse Right`, `Mouse Middle`, `Wheel Up`, `Wheel Down`, or a chord such as `Ctrl+R`.
---@param padButton? string # `a b x y lb rb lt rt ls rs start back dpad_up dpad_down dpad_left dpad_right`, or a chord: `lb+y`.
---@param options? input.define.options
function input.define(id, label, key, padButton, options) end

---Makes an action whose value runs from -1 to 1, with a control for each way.
---@param id string # What scripts, prompts and the bindings file call it.
---@param label? string # What the Controls page calls it; the id.
---@param minusKey? string
---@param plusKey? string
---@param minusPad? string
---@param plusPad? string
function input.defineAxis(id, label, minusKey, plusKey, minusPad, plusPad) end

---Keeps the pointer on screen to pick with. The mouse then looks round only while its right button is held.
---@param free? boolean # False captures the mouse again.
function input.freeMouse(free) end

---Whether the action went on in this tick.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param player? integer # From 1; the first. (1 to 4)
---@return boolean
function input.pressed(action, player) end

---Whether the action is on.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param player? integer # From 1; the first. (1 to 4)
---@return boolean
function input.held(action, player) end

---Whether the action went off in this tick.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param player? integer # From 1; the first. (1 to 4)
---@return boolean
function input.released(action, player) end

---0 to 1 for a button or a pad's trigger, and -1 to 1 for an axis.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param player? integer # From 1; the first. (1 to 4)
---@return number
function input.value(action, player) end

---An action of two axes, such as `move`: x is right, y is forward or up, z is 0.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function input.vector(action, player) end

---Where the mouse points: x and y run from 0 to 1 from the top left. Nil while it is captured, and from when a pad is used until it moves again.
---@return Vec?
function input.pointer() end

---What the player used last: `keyboard`, `xbox`, `playstation` or `nintendo`.
---@param player? integer # From 1; the first. (1 to 4)
---@return string
function input.style(player) end

---Text that any `ui` element draws as the action's key or button: `{jump}`, or `{jump:2}` for the second player, or `{jump:xbox}` for one style.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param whose? integer|'keyboard'|'xbox'|'playstation'|'nintendo' # A player or a style. (1 to 4)
---@return string
function input.glyph(action, whose) end

---The action's glyph, a space and a label: `{jump} Jump`.
---@param action string # An action's id: your own, or a standard one such as `jump`, `interact` or `move`.
---@param label? string # The action's own.
---@param player? integer # From 1; the first. (1 to 4)
---@return string
function input.prompt(action, label, player) end

---The text with each `{action}` made that player's glyph. For the first player it is the same text.
---@param text string
---@param player? integer # From 1; the first. (1 to 4)
---@return string
function input.promptText(text, player) end

player = {}

---The colour of a player's seat, which their name, cursor and tag have in split screen.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function player.color(player) end

---The numbers of those who play on this screen, lowest first. Player 1 always does, and the others keep their numbers when one leaves.
---@return integer[]
function player.list() end

---Where the player's feet are.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function player.position(player) end

---The way that the player's body faces: level, and of length 1.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function player.facing(player) end

---The way that the player's body faces, in degrees: 0 is +Z and 90 is +X.
---@param player? integer # From 1; the first. (1 to 4)
---@return number
function player.yaw(player) end

---How the player is moving, in m/s.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function player.velocity(player) end

---Whether the player stands on something.
---@param player? integer # From 1; the first. (1 to 4)
---@return boolean
function player.grounded(player) end

---Whether the player is in the ocean, and out of their depth.
---@param player? integer # From 1; the first. (1 to 4)
---@return boolean
function player.swimming(player) end

---Puts the player somewhere at once, at rest. The camera cuts to there.
---@param pos VecOrList # For the feet
---@param yaw? number # Degrees; turns the player and the camera (-3600 to 3600)
---@param player? integer # From 1; the first. (1 to 4)
function player.teleport(pos, yaw, player) end

---@class player.launch.options
---@field steer? boolean # False keeps the controls from bending the flight. The camera stays free

---Sets the player's velocity, as a jump pad or a blast does. Vec(0, 10, 0) rises about 5 m.
---@param velocity VecOrList # m/s, up to 100 on each axis
---@param options? player.launch.options
---@param player? integer # From 1; the first. (1 to 4)
function player.launch(velocity, options, player) end

---@class player.speeds.result
---@field walk number # m/s while the walk button is held (0 to 100)
---@field run number # m/s with no button held (0.1 to 100)
---@field sprint number # m/s in a sprint (0 to 100)
---@field jump number # m/s upwards at take-off; 5.2 rises 1.4 m (0 to 100)

---How fast the player walks, runs, sprints and jumps.
---@param player? integer # From 1; the first. (1 to 4)
---@return player.speeds.result
function player.speeds(player) end

---@class player.setSpeeds.speeds
---@field walk? number # m/s while the walk button is held (0 to 100)
---@field run? number # m/s with no button held (0.1 to 100)
---@field sprint? number # m/s in a sprint (0 to 100)
---@field jump? number # m/s upwards at take-off; 5.2 rises 1.4 m (0 to 100)

---Changes the speeds that you name, as in `player.setSpeeds{run = 6, jump = 8}`.
---@param speeds player.setSpeeds.speeds
---@param player? integer # From 1; the first. (1 to 4)
function player.setSpeeds(speeds, player) end

---Makes the player look like another model of the kit or of a pack. A person takes any humanoid, which is scaled to fit and lent the mannequin's clips.
---@param name? string # Leave it out for the game's own
---@param player? integer # From 1; the first. (1 to 4)
function player.setModel(name, player) end

---Sets where the player starts again after a fall out of the world: a checkpoint.
---@param pos VecOrList # For the feet
---@param yaw? number # Degrees; the way that the player faces now (-3600 to 3600)
---@param player? integer # From 1; the first. (1 to 4)
function player.setRespawn(pos, yaw, player) end

---Puts the player at the respawn point.
---@param player? integer # From 1; the first. (1 to 4)
function player.respawn(player) end

---Stops the controls from moving the player and the camera, as in a cutscene. Gravity goes on.
---@param frozen? boolean # true; false gives the controls back
---@param player? integer # From 1; the first. (1 to 4)
function player.freeze(frozen, player) end

view = {}

---Changes the view, and gives the name of the one in use. Each view moves the player the way that its picture suggests.
---@param name? string # first, third, orbit, cinematic, topdown, iso, side, fixed; leave it out only to ask
---@param blend? number # Seconds that the change takes; 0 cuts. As view.blend() says (0 to 30)
---@param player? integer # From 1; the first. (1 to 4)
---@return string
function view.mode(name, blend, player) end

---Shakes the camera. Shakes add up to 1 and fade in about a second; half the amount shakes a quarter as far.
---@param amount? number # 0.5 (0 to 100)
---@param player? integer # From 1; the first. (1 to 4)
function view.shake(amount, player) end

---@class view.path.keys
---@field pos VecOrList # Where the camera is
---@field target VecOrList # What it looks at
---@field time? number # Seconds from the start; 2 after the key before (0 to 1000000)

---Changes to the cinematic view, and flies smoothly through the keys. Two keys at one place hold still. It stays at the last until you change the view; see the PathEnded event.
---@param keys view.path.keys[] # 2 to 1000, in the order of their times
---@param loop? boolean # false; true flies back to the first key and goes on
---@param blend? number # Seconds that the change takes; 0 cuts. As view.blend() says (0 to 30)
---@param player? integer # From 1; the first. (1 to 4)
function view.path(keys, loop, blend, player) end

---Changes to the fixed view: the camera hangs at one place and turns to watch the player.
---@param pos VecOrList
---@param blend? number # Seconds that the change takes; 0 cuts. As view.blend() says (0 to 30)
---@param player? integer # From 1; the first. (1 to 4)
function view.fixed(pos, blend, player) end

---Zooms the view in use as far as it allows, and gives its zoom. Each view keeps its own.
---@param factor? number # 1 is usual, 0.5 is twice as close and 2 twice as far (0.01 to 100)
---@param blend? number # Seconds that the change takes; 0 cuts. As view.blend() says (0 to 30)
---@param player? integer # From 1; the first. (1 to 4)
---@return number
function view.zoom(factor, blend, player) end

---Turns the first-person, third-person or orbit view, and gives its yaw and pitch.
---@param yaw? number # Degrees: 0 looks along +Z and 90 along +X (-3600 to 3600)
---@param pitch? number # Degrees; below 0 looks down (-90 to 90)
---@param blend? number # Seconds that the change takes; 0 cuts. As view.blend() says (0 to 30)
---@param player? integer # From 1; the first. (1 to 4)
---@return number, number
function view.look(yaw, pitch, blend, player) end

---Sets how long a change of view usually takes, and gives that time.
---@param seconds? number # 0.6 at first; 0 cuts (0 to 30)
---@param player? integer # From 1; the first. (1 to 4)
---@return number
function view.blend(seconds, player) end

camera = {}

---Where the camera is. A change of view shows here from the next tick; shake never does.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function camera.position(player) end

---A point in the middle of the picture.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function camera.target(player) end

---The way that the camera looks, of length 1: the way to throw or shoot.
---@param player? integer # From 1; the first. (1 to 4)
---@return Vec
function camera.forward(player) end

physics = {}

---@class physics.box.options
---@field pos? VecOrList # of its middle, in m; Vec(0, 2, 0)
---@field size? VecOrList|number # m from side to side; 0.5
---@field rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field solid? boolean # false makes it only a look, which nothing hits and `physics.pick` passes through. It then takes `parent`, and none of the fields from `static` to `group`; true
---@field parent? integer # a thing that it moves with and is removed with; `pos` then counts from that
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; 0.8 grey, or one that suits its look
---@field look? 'plain'|'planks'|'crate'|'bricks'|'stone'|'tiles'|'metal'|'glow' # what it seems to be made of. A sphere shows only 'metal' and 'glow'; 'plain'
---@field visible? boolean # a hidden body is still solid, but does not stop sight or the camera; true
---@field glass? boolean # it is see-through; false
---@field cloudy? number # from clear glass to milky, which from 0.5 stops sight and the camera; 0 (0 to 1)
---@field static? boolean # it stays where it is put, as a wall does; false
---@field kinematic? boolean # only the script moves it, and it pushes and carries others; false
---@field density? number # kg/m3; 500 (0.01 to 1000000)
---@field friction? number # 0 is ice; 0.6 (0 to 100)
---@field bounce? number # 0.1 (0 to 1)
---@field velocity? VecOrList # m/s; none
---@field spin? VecOrList # degrees a second about X, Y and Z; none
---@field material? integer|string # a name or a number from `audio.materials()`, or a number of your own. Contacts and hits give the number; 0 (0 to 65535)
---@field group? integer # bodies of one group, other than 0, pass through one another; 0 (0 to 1000000000)
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Makes a solid box and gives its id. It falls and tumbles, unless it is static or kinematic.
---@param options? physics.box.options
---@return integer
function physics.box(options) end

---@class physics.sphere.options
---@field pos? VecOrList # of its middle, in m; Vec(0, 2, 0)
---@field radius? number # m; 0.25 (0.001 to 1000)
---@field rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field solid? boolean # false makes it only a look, which nothing hits and `physics.pick` passes through. It then takes `parent`, and none of the fields from `static` to `group`; true
---@field parent? integer # a thing that it moves with and is removed with; `pos` then counts from that
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; 0.8 grey, or one that suits its look
---@field look? 'plain'|'planks'|'crate'|'bricks'|'stone'|'tiles'|'metal'|'glow' # what it seems to be made of. A sphere shows only 'metal' and 'glow'; 'plain'
---@field visible? boolean # a hidden body is still solid, but does not stop sight or the camera; true
---@field glass? boolean # it is see-through; false
---@field cloudy? number # from clear glass to milky, which from 0.5 stops sight and the camera; 0 (0 to 1)
---@field static? boolean # it stays where it is put, as a wall does; false
---@field kinematic? boolean # only the script moves it, and it pushes and carries others; false
---@field density? number # kg/m3; 500 (0.01 to 1000000)
---@field friction? number # 0 is ice; 0.6 (0 to 100)
---@field bounce? number # 0.1 (0 to 1)
---@field velocity? VecOrList # m/s; none
---@field spin? VecOrList # degrees a second about X, Y and Z; none
---@field material? integer|string # a name or a number from `audio.materials()`, or a number of your own. Contacts and hits give the number; 0 (0 to 65535)
---@field group? integer # bodies of one group, other than 0, pass through one another; 0 (0 to 1000000000)
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Makes a solid ball and gives its id. It falls and rolls, unless it is static or kinematic.
---@param options? physics.sphere.options
---@return integer
function physics.sphere(options) end

---Whether an id still names something: a body, a model, a light, a trigger or a joint.
---@param id? integer
---@return boolean
function physics.exists(id) end

---Where it is: the middle of a box or a ball, or the foot of a model.
---@param id integer # a body, a model or a scene's object
---@return Vec
function physics.position(id) end

---How it is turned, in degrees about X, Y and Z. Y is its yaw.
---@param id integer # a body, a model or a scene's object
---@return Vec
function physics.rotation(id) end

---Where one of its own directions now points. With `Vec(0, 1, 0)` it tells whether a skittle stands.
---@param id integer # a body, a model or a scene's object
---@param own? VecOrList # forward, Vec(0, 0, 1)
---@return Vec
function physics.direction(id, own) end

---How fast it moves, in m/s.
---@param id integer # a body, a model or a scene's object
---@return Vec
function physics.velocity(id) end

---How fast its body turns, in degrees a second about X, Y and Z.
---@param id integer # a body, a model or a scene's object
---@return Vec
function physics.spin(id) end

---@class physics.info.result
---@field motion? 'static'|'kinematic'|'dynamic' # nil without a body
---@field mass? number # kg; 0 unless it is dynamic or a floater
---@field material? integer
---@field size Vec # m, of what is drawn; zero for a part of the level
---@field color Vec
---@field visible boolean
---@field changeable boolean # whether scripts may move, push and remove it

---What else there is to know of it.
---@param id integer # a body, a model or a scene's object
---@return physics.info.result
function physics.info(id) end

---How many boxes and balls all the scripts have made and not removed.
---@return integer
function physics.count() end

---Sets how fast a body moves. A kinematic one keeps that speed.
---@param id integer # a body
---@param velocity VecOrList # m/s, up to 500
function physics.setVelocity(id, velocity) end

---Sets how fast a body turns. A kinematic one keeps turning, like a roundabout.
---@param id integer # a body
---@param spin VecOrList # degrees a second about X, Y and Z, up to 6000
function physics.setSpin(id, spin) end

---Kicks a dynamic body or a floater: its velocity changes by the impulse over its mass.
---@param id integer # a body
---@param impulse VecOrList # N s
---@param point? VecOrList # where in the world it acts; its middle
function physics.impulse(id, impulse, point) end

---Pushes a body for one tick. Call it in every Think for wind, a magnet or an engine.
---@param id integer # a body
---@param force VecOrList # N; 9.8 upwards holds up 1 kg
---@param point? VecOrList # where in the world it acts; its middle
function physics.force(id, force, point) end

---Removes it, with its joints and all that is attached to it.
---@param id integer # a body, a model or a scene's object
function physics.remove(id) end

---Puts it somewhere at once. It keeps its velocity, and its rotation unless one is given.
---@param id integer # a body, a model or a scene's object
---@param pos VecOrList # m
---@param rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
function physics.teleport(id, pos, rotation) end

---Takes it somewhere in one tick, pushing what is in its way and carrying what stands on it. Call it in every Think for a lift or a door. A body that was not kinematic becomes so, and loses its joints.
---@param id integer # a body, a model or a scene's object
---@param pos VecOrList # m
---@param rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
function physics.move(id, pos, rotation) end

---Turns it where it is.
---@param id integer # a body, a model or a scene's object
---@param rotation number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
function physics.setRotation(id, rotation) end

---Lets a body fall, or holds it still. A change stops it, and removes its joints.
---@param id integer # a body
---@param motion 'static'|'kinematic'|'dynamic'
function physics.setMotion(id, motion) end

---Repaints it.
---@param id integer # a body, a model or a scene's object
---@param color VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'
function physics.setColor(id, color) end

---Shows or hides it. It stays solid.
---@param id integer # a body, a model or a scene's object
---@param visible boolean
function physics.setVisible(id, visible) end

---@class physics.joint.options
---@field type 'hinge'|'slider'|'spring'|'rope'|'ball'|'fixed'
---@field a integer # a body
---@field b? integer # another; the world itself
---@field pos? VecOrList # where in the world they are joined, or the end on `a` of a spring or a rope; at `a`
---@field posB? VecOrList # the other end of a spring or a rope; at `b`
---@field axis? VecOrList # that a hinge turns about, a slider moves along and a ball joint swings from; up
---@field min? number # degrees or m from the start, 0 or less; for a spring or a rope, a length
---@field max? number # the same, 0 or more; a rope is as long as its ends are apart without it
---@field frequency? number # bounces a second, of a spring; 2 (0.01 to 60)
---@field damping? number # of a spring, which at 1 does not overshoot; 0.3 (0 to 100)
---@field friction? number # N m on a hinge or a ball joint, N on a slider; 0 (0 to 1000000000)
---@field collide? boolean # whether the two bodies still hit each other; false. Those of a spring or a rope always do
---@field visible? boolean # whether a spring or a rope is drawn; true
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; steel or hemp

---Joins two bodies as they lie now, or one to the world, and gives the joint's id.
---@param options physics.joint.options
---@return integer
function physics.joint(options) end

---Drives a hinge or a slider at a speed, or to a place.
---@param joint integer
---@param mode 'velocity'|'position'|'off'
---@param target? number # degrees or m, or that much a second; 0
---@param maxForce? number # N m on a hinge, N on a slider; no limit (at least 0)
function physics.motor(joint, mode, target, maxForce) end

---The degrees that a hinge or a ball joint has turned, the metres that a slider has moved, or the length of a spring or a rope.
---@param joint integer
---@return number
function physics.jointValue(joint) end

---The force in N that held it together in the last tick. Remove it above some force, and it breaks.
---@param joint integer
---@return number
function physics.jointForce(joint) end

---Lets its bodies go. A joint also goes when either of them is removed.
---@param joint integer
function physics.removeJoint(joint) end

---@class physics.raycast.result
---@field pos Vec # where
---@field normal Vec # the way that the surface faces
---@field distance number # m
---@field body integer # the id of what was hit
---@field material integer

---The first body along a line, or nil. It passes through the player.
---@param from VecOrList
---@param direction VecOrList # of any length but 0
---@param max? number # m; 100 (at least 0)
---@param ignore? integer # a body to pass through, such as the one it starts in
---@return physics.raycast.result?
function physics.raycast(from, direction, max, ignore) end

---@class physics.pick.result
---@field pos Vec # where
---@field normal Vec # the way that the surface faces
---@field distance number # m
---@field body integer # the id of what was hit
---@field material integer

---What is under the mouse pointer, or in the middle of the screen when there is no pointer; nil for the sky. It finds models too, and passes through whatever is hidden, and boxes and balls that are not solid.
---@return physics.pick.result?
function physics.pick() end

---The line that `physics.pick` looks along: where it starts, and its direction.
---@return Vec, Vec
function physics.pointerRay() end

---The ids of the bodies that reach into a ball or a box, without the player.
---@param pos VecOrList # its middle
---@param reach number|VecOrList # m: the radius of a ball, or the size of a box
---@param static? boolean # whether static bodies count; false
---@return integer[]
function physics.overlap(pos, reach, static) end

---Outlines the hidden bodies and the triggers, or stops. It gives whether they show.
---@param on? boolean # left out, nothing changes
---@return boolean
function physics.showHidden(on) end

trigger = {}

---@class trigger.box.options
---@field pos? VecOrList # of its middle, in m; Vec(0, 0, 0)
---@field size? VecOrList|number # m from side to side; 1
---@field rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field onEnter? function # called with the table that TriggerEnter has: `trigger`, `thing` and `player`
---@field onLeave? function # the same, for TriggerLeave
---@field only? string # 'player', or the name or a tag of the things that count; all do
---@field once? boolean # it removes itself after the first entry; false
---@field parent? integer # a thing that it moves with and is removed with; `pos` then counts from that
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Makes an unseen box that stops nothing and tells what comes and goes, and gives its id. It feels the players, bodies that are not static, and models that have been moved.
---@param options trigger.box.options
---@return integer
function trigger.box(options) end

---@class trigger.sphere.options
---@field pos? VecOrList # of its middle, in m; Vec(0, 0, 0)
---@field radius? number # m; 0.5 (0.001 to 5000)
---@field onEnter? function # called with the table that TriggerEnter has: `trigger`, `thing` and `player`
---@field onLeave? function # the same, for TriggerLeave
---@field only? string # 'player', or the name or a tag of the things that count; all do
---@field once? boolean # it removes itself after the first entry; false
---@field parent? integer # a thing that it moves with and is removed with; `pos` then counts from that
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---The same as `trigger.box`, but round.
---@param options trigger.sphere.options
---@return integer
function trigger.sphere(options) end

---Puts it somewhere else.
---@param id integer # a trigger
---@param pos VecOrList # m
---@param rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
function trigger.move(id, pos, rotation) end

---The ids of the things in it, and the numbers of the players in it.
---@param id integer # a trigger
---@return integer[], integer[]
function trigger.inside(id) end

---Removes it. What is in it is not told to have left.
---@param id integer # a trigger
function trigger.remove(id) end

breakable = {}

---@class breakable.box.options
---@field pos? VecOrList # of its middle, in m; Vec(0, 2, 0)
---@field size? VecOrList|number # m from side to side, from 0.005 to 100; 1
---@field rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field anchored? boolean # it stands fixed by its foot like a wall, and breaks only round a hit; false
---@field pointed? boolean # an anchored wooden wall is a row of sharpened stakes; false
---@field material? 'wood'|'stone'|'glass'|'ice'|'ceramic'|'iron' # 'wood'
---@field pattern? 'splinters'|'voronoi'|'shards'|'radial'|'solid' # 'solid' never breaks; the material's own
---@field cells? integer # the most pieces that it is cut into; what suits its size (1 to 400)
---@field chunk? number # m across a piece or a plank; what suits its size (0.005 to 100)
---@field strength? number # multiplies the energy that breaks it; 1 (0.001 to 1000000)
---@field velocity? VecOrList # m/s; none
---@field arm? number # seconds for which it cannot break; 0 (0 to 1000000)
---@field seed? integer # chooses the cracks; one of its own (0 to 2000000000)
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; the material's own
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Makes a box that breaks when it is hit hard, and gives its id. While any of it stands it is a body, for `physics.position`, `physics.impulse` and the like.
---@param options? breakable.box.options
---@return integer
function breakable.box(options) end

---@class breakable.ball.options
---@field pos? VecOrList # of its middle, in m; Vec(0, 2, 0)
---@field radius? number # m; 0.15 (0.005 to 50)
---@field material? 'wood'|'stone'|'glass'|'ice'|'ceramic'|'iron' # 'iron'
---@field pattern? 'splinters'|'voronoi'|'shards'|'radial'|'solid' # 'solid' never breaks; the material's own
---@field cells? integer # the most pieces that it is cut into; what suits its size (1 to 400)
---@field chunk? number # m across a piece or a plank; what suits its size (0.005 to 100)
---@field strength? number # multiplies the energy that breaks it; 1 (0.001 to 1000000)
---@field velocity? VecOrList # m/s; none
---@field arm? number # seconds for which it cannot break; 0 (0 to 1000000)
---@field seed? integer # chooses the cracks; one of its own (0 to 2000000000)
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; the material's own
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---The same, but round. One of iron is heavy and seldom breaks, so it is a thing to throw.
---@param options? breakable.ball.options
---@return integer
function breakable.ball(options) end

---Removes it, with its loose pieces. One that has shattered counts towards the limit until then.
---@param id integer # a breakable
function breakable.remove(id) end

---Hits it with something that is no body, such as a bullet or an axe, and gives whether it broke.
---@param id integer # a breakable
---@param pos VecOrList # where it is hit
---@param velocity VecOrList # m/s
---@param mass? number # kg; 5 (0.001 to 1000000)
---@return boolean
function breakable.strike(id, pos, velocity, mass) end

---Whether any of it has come loose.
---@param id integer # a breakable
---@return boolean
function breakable.broken(id) end

---How many pieces have come off it.
---@param id integer # a breakable
---@return integer
function breakable.pieces(id) end

---The share of it that has not come loose, from 0 to 1.
---@param id integer # a breakable
---@return number
function breakable.intact(id) end

---How many all the scripts have made and not removed, broken or whole.
---@return integer
function breakable.count() end

models = {}

---Reads a model now, so that its first use does not hold up the game. It gives the name back.
---@param model string # a name from the kit or a pack, such as 'barrel'
---@return string
function models.load(model) end

---Whether the kit or an installed pack has a model of this name.
---@param model string # a name from the kit or a pack, such as 'barrel'
---@return boolean
function models.exists(model) end

---The names of a model's clips.
---@param model string # a name from the kit or a pack, such as 'barrel'
---@return string[]
function models.clips(model) end

---@class models.bounds.result
---@field min Vec
---@field max Vec
---@field size Vec
---@field center Vec

---The box round a model, in metres from its foot.
---@param model string # a name from the kit or a pack, such as 'barrel'
---@return models.bounds.result
function models.bounds(model) end

---@class models.spawn.options
---@field pos? VecOrList # of its foot, in m; Vec(0, 0, 0)
---@field yaw? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field rotation? number|VecOrList # the same as `yaw`
---@field scale? number|VecOrList # 1
---@field tint? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; white, which changes nothing
---@field visible? boolean # true
---@field parent? integer # a thing that it moves with and is removed with; `pos` then counts from that
---@field body? 'box'|'sphere'|'hull'|'mesh' # makes it solid: as its bounds, a ball, a wrapping round it, or its own triangles, which cannot fall and are static unless kinematic. The fields from `static` to `group` need it
---@field static? boolean # it stays where it is put, as a wall does; false
---@field kinematic? boolean # only the script moves it, and it pushes and carries others; false
---@field density? number # kg/m3; 500 (0.01 to 1000000)
---@field friction? number # 0 is ice; 0.6 (0 to 100)
---@field bounce? number # 0.1 (0 to 1)
---@field velocity? VecOrList # m/s; none
---@field spin? VecOrList # degrees a second about X, Y and Z; none
---@field material? integer|string # a name or a number from `audio.materials()`, or a number of your own. Contacts and hits give the number; 0 (0 to 65535)
---@field group? integer # bodies of one group, other than 0, pass through one another; 0 (0 to 1000000000)
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Puts a copy of a model in the world, and gives its id. With a body, `physics` works on it too.
---@param model string # a name from the kit or a pack, such as 'barrel'
---@param options? models.spawn.options
---@return integer
function models.spawn(model, options) end

---Where in the world its foot is.
---@param id integer # a model in the world, or a scene's object
---@return Vec
function models.position(id) end

---Moves, turns or scales it, smoothly when called in every Think. What is left out stays. A static body comes along, as with `physics.move`.
---@param id integer # a model in the world, or a scene's object
---@param pos? VecOrList # m, from its parent if it has one
---@param yaw? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@param scale? number|VecOrList # only for a model without a body
function models.move(id, pos, yaw, scale) end

---Fixes it to a body or another thing, to move and be removed with that.
---@param id integer # a model in the world, or a scene's object
---@param parent integer
---@param pos? VecOrList # m, of its foot from the parent; left out, their middles meet
---@param yaw? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
function models.attach(id, parent, pos, yaw) end

---Frees it from its parent, where it is.
---@param id integer # a model in the world, or a scene's object
function models.detach(id) end

---Multiplies its colours by one.
---@param id integer # a model in the world, or a scene's object
---@param color VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'
function models.tint(id, color) end

---Shows or hides it, and gives whether it shows. Its body stays solid.
---@param id integer # a model in the world, or a scene's object
---@param visible? boolean # left out, nothing changes
---@return boolean
function models.visible(id, visible) end

---Removes it, with its body and all that is attached to it.
---@param id integer # a model in the world, or a scene's object
function models.remove(id) end

---Plays a clip, fading from the last, and gives its length in seconds. A clip that is looping already goes on, at the new speed.
---@param id integer # a model in the world
---@param clip string # one of `models.clips`, or a usual name such as 'run'
---@param loop? boolean # false holds its last pose; true
---@param speed? number # 1 (0 to 100)
---@return number
function models.play(id, clip, loop, speed) end

---Fades back to the pose that it was made in.
---@param id integer # a model in the world
function models.stop(id) end

---Asks for an AnimEvent each time that this model passes a moment of a clip, such as a footfall.
---@param id integer # a model in the world
---@param clip string # one of `models.clips`, or a usual name such as 'run'
---@param time number # seconds into the clip; past its end means the end (at least 0)
---@param name string # for the event
function models.event(id, clip, time, name) end

light = {}

---@class light.point.options
---@field pos? VecOrList # m; Vec(0, 0, 0)
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; white
---@field intensity? number # 1 lights a wall 2 m away as a low sun would; 1 (0 to 10000)
---@field range? number # m at which it has faded to nothing; 10 (0.01 to 1000)
---@field shadows? boolean # accepted, and changes nothing: only the sun casts shadows
---@field parent? integer # a thing that it moves with and is removed with; `pos` then counts from that
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Makes a light that shines every way, and gives its id. There may be 16 in all.
---@param options? light.point.options
---@return integer
function light.point(options) end

---Puts it somewhere else.
---@param id integer # a light
---@param pos VecOrList # m
function light.move(id, pos) end

---@class light.set.options
---@field pos? VecOrList # m
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; as it was
---@field intensity? number # 1 lights a wall 2 m away as a low sun would (0 to 10000)
---@field range? number # m at which it has faded to nothing (0.01 to 1000)
---@field shadows? boolean # accepted, and changes nothing: only the sun casts shadows

---Changes what is given, and leaves the rest.
---@param id integer # a light
---@param options light.set.options
function light.set(id, options) end

---Puts it out for good.
---@param id integer # a light
function light.remove(id) end

---How many lights all the scripts have.
---@return integer
function light.count() end

scene = {}

---The names of the scenes in the game's `scenes` folder, and of the engine's.
---@return string[]
function scene.list() end

---Builds a scene, with its ground, collision and lights. It gives the scene's id, and how many of its models are missing. A script may have 4 at once.
---@param name string # 'yard' is `scenes/yard.scene.json`, or else the engine's of that name
---@param origin? VecOrList # m: where its middle goes; Vec(0, 0, 0)
---@return integer, integer
function scene.load(name, origin) end

---Removes a scene that a script loaded, with all of its objects.
---@param scene integer
function scene.unload(scene) end

---Where a scene says that the player's feet start, and the yaw there.
---@param scene? integer # the first scene, which may be the game's own
---@return Vec, number
function scene.spawnPoint(scene) end

---The id of the thing with a name, or nil: a scene's object, or something that a script made. `models` and `physics` can read, move, hide and remove it.
---@param name string
---@return integer?
function scene.find(name) end

---The ids of all the things with a tag.
---@param tag string
---@return integer[]
function scene.all(tag) end

---A thing's name, or nil if it has none.
---@param id integer # a body, a model or a scene's object
---@return string?
function scene.name(id) end

---A thing's tags.
---@param id integer # a body, a model or a scene's object
---@return string[]
function scene.tags(id) end

---Whether a thing has a tag. It is false for nil and for a thing that has been removed.
---@param id? integer
---@param tag string
---@return boolean
function scene.hasTag(id, tag) end

mood = {}

---Changes the sky, the light and the air. It gives true, or else false and the reason.
---@param name string # one of `mood.list()`
---@return boolean, string?
function mood.set(name) end

---The name of the mood that was set last, or else of the first scene's, or else 'clear_day'.
---@return string
function mood.current() end

---The names of the engine's moods, and of those in the game's `moods` folder.
---@return string[]
function mood.list() end

ocean = {}

---@class ocean.set.settings
---@field height? number # m from crest to trough of the big waves; 1.2 at first (0 to 8)
---@field length? number # m from crest to crest of the longest; 60 (5 to 500)
---@field windYaw? number # degrees: the way that the waves run; 60 (-3600 to 3600)
---@field choppiness? number # from round swell to sharp crests; 0.8 (0 to 1)
---@field level? number # m: the height of calm water; 0 (-10000 to 10000)
---@field deepColor? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; dark blue
---@field shallowColor? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; turquoise

---Fills the world with sea out to the horizon, or changes the settings that you name. Bodies lighter than 1025 kg/m3 float on it, and players swim.
---@param settings? ocean.set.settings
function ocean.set(settings) end

---Drains the sea. What floated on it drops.
function ocean.remove() end

---@class ocean.settings.result
---@field height number # m from crest to trough of the big waves; 1.2 at first (0 to 8)
---@field length number # m from crest to crest of the longest; 60 (5 to 500)
---@field windYaw number # degrees: the way that the waves run; 60 (-3600 to 3600)
---@field choppiness number # from round swell to sharp crests; 0.8 (0 to 1)
---@field level number # m: the height of calm water; 0 (-10000 to 10000)

---The waves as they are set, or nil when there is no ocean.
---@return ocean.settings.result?
function ocean.settings() end

---The y of the surface above or below a place, now.
---@param pos VecOrList # its y does not matter
---@return number
function ocean.height(pos) end

---The way that the surface faces there, of length 1.
---@param pos VecOrList # its y does not matter
---@return Vec
function ocean.normal(pos) end

---How the water at the surface moves there, in m/s.
---@param pos VecOrList # its y does not matter
---@return Vec
function ocean.velocity(pos) end

floating = {}

---@class floating.boat.options
---@field pos? VecOrList # of its middle, in m; on the water at Vec(0, 0, 0)
---@field rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field size? VecOrList|number # m: the box that floats; a model's bounds, or else Vec(2, 1, 5)
---@field model? string # drawn in place of the box. With a `size`, its origin is the box's middle
---@field offset? VecOrList # m by which the model is shifted from there; none
---@field body? 'box'|'mesh' # what the player and bodies stand on: the box, or the model's own triangles; 'box'
---@field density? number # kg/m3. It floats with density / 1025 of the box under water; 470 (10 to 25000)
---@field velocity? VecOrList # m/s; none
---@field collides? boolean # with other floaters; true
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; 0.8 grey, or one that suits its look
---@field look? 'plain'|'planks'|'crate'|'bricks'|'stone'|'tiles'|'metal'|'glow' # what it seems to be made of. A sphere shows only 'metal' and 'glow'; 'plain'
---@field visible? boolean # a hidden body is still solid, but does not stop sight or the camera; true
---@field glass? boolean # it is see-through; false
---@field cloudy? number # from clear glass to milky, which from 0.5 stops sight and the camera; 0 (0 to 1)
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`
---@field speed? number # m/s at full throttle; 5 (0.5 to 50)
---@field turnRate? number # degrees a second at full helm; 30 (0 to 360)
---@field acceleration? number # m/s2 from rest; 1.5 (0.1 to 50)

---Launches a boat with its bow towards +Z, and gives its id. It has ballast and a keel, so it stays upright and goes where it points. `physics` reads, pushes, teleports and removes it.
---@param options? floating.boat.options
---@return integer
function floating.boat(options) end

---@class floating.flotsam.options
---@field pos? VecOrList # of its middle, in m; on the water at Vec(0, 0, 0)
---@field rotation? number|VecOrList # degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y
---@field size? VecOrList|number # m: the box that floats; a model's bounds, or else 1
---@field model? string # drawn in place of the box. With a `size`, its origin is the box's middle
---@field offset? VecOrList # m by which the model is shifted from there; none
---@field body? 'box'|'mesh' # what the player and bodies stand on: the box, or the model's own triangles; 'box'
---@field density? number # kg/m3. It floats with density / 1025 of the box under water; 470 (10 to 25000)
---@field velocity? VecOrList # m/s; none
---@field collides? boolean # with other floaters; true
---@field color? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; 0.8 grey, or one that suits its look
---@field look? 'plain'|'planks'|'crate'|'bricks'|'stone'|'tiles'|'metal'|'glow' # what it seems to be made of. A sphere shows only 'metal' and 'glow'; 'plain'
---@field visible? boolean # a hidden body is still solid, but does not stop sight or the camera; true
---@field glass? boolean # it is see-through; false
---@field cloudy? number # from clear glass to milky, which from 0.5 stops sight and the camera; 0 (0 to 1)
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Sets a raft, a barrel or a plank adrift, and gives its id. Unlike a `physics` body it feels the waves along its whole length, and does not tip under the player.
---@param options? floating.flotsam.options
---@return integer
function floating.flotsam(options) end

---Drives a boat for one tick, if it is in the water. Call it in every Think.
---@param id integer # a boat
---@param throttle number # the share of its speed to work up to; -1 backs at 0.4 of it (-1 to 1)
function floating.push(id, throttle) end

---Turns a boat for one tick, even at rest or aground. Call it in every Think.
---@param id integer # a boat
---@param helm number # -1 is hard left, 1 is hard right, and 0 holds its course (-1 to 1)
function floating.steer(id, helm) end

---Sets how much water it has taken on. It lies lower and slows, and above 1 it sinks.
---@param id integer # a boat or flotsam
---@param amount number # 0 is dry, and 1 is all that it can carry (0 to 10)
---@param at? VecOrList # m from its middle, along its own axes, to make it list; its middle
function floating.setWater(id, amount, at) end

---@class floating.state.result
---@field speed number # m/s across the map
---@field yaw number # degrees
---@field submerged number # the share of its box that is under water, from 0 to 1
---@field water number # as `floating.setWater` set it
---@field aground boolean # whether it touches the land or the bottom

---How it is faring.
---@param id integer # a boat or flotsam
---@return floating.state.result
function floating.state(id) end

ai = {}

---@class ai.spawn.options
---@field yaw? number # Degrees; 0 faces +Z.
---@field look? string # Another species to look like, or the name of a model.
---@field scale? number # Of its model, its body, its reach and the height of its eyes; 1. (0.05 to 20)
---@field tint? VecOrList|string # red, green and blue from 0 to 1, or '#rrggbb'; white, which changes nothing
---@field name? string # for `scene.find`
---@field tags? string[] # for `scene.all` and `scene.hasTag`

---Makes an animal, with its model, its movements, a body and a mind, and gives its id. It lives round the place where it starts. A script may have 1,000 creatures.
---@param species string # One of `ai.species()`.
---@param pos VecOrList # It stands on the nearest ground.
---@param options? ai.spawn.options
---@return integer
function ai.spawn(species, pos, options) end

---Gives a body or a model a mind, which moves it from now on. A model with clips plays them to suit. It gives false, and why, when there is no ground within 10 m.
---@param thing integer # The id of something that a script made.
---@param species? string # One of `ai.species()`; "sheep".
---@return boolean, string?
function ai.add(thing, species) end

---Removes an animal that `ai.spawn` made, or an actor. Anything else just loses its mind.
---@param thing integer # Its id.
function ai.remove(thing) end

---Whether this id is that of a creature. It is false for one that has been removed.
---@param id integer
---@return boolean
function ai.has(id) end

---The ids of all creatures, the game's own included, the oldest first.
---@param species? string # Only those of this species.
---@return integer[]
function ai.list(species) end

---@class ai.anims.clips
---@field idle? string # The name of a clip.
---@field walk? string # The name of a clip.
---@field run? string # The name of a clip.
---@field eat? string # The name of a clip.
---@field drink? string # The name of a clip.
---@field sniff? string # The name of a clip.
---@field alert? string # The name of a clip.
---@field rest? string # The name of a clip.
---@field attack? string # The name of a clip.

---Says which of a model's clips its mind should play, where their names do not make it plain. Walking and running keep pace with the ground.
---@param instance integer # From `models.spawn`.
---@param clips ai.anims.clips|boolean # False leaves its clips to `models.play`.
function ai.anims(instance, clips) end

---Has it show a clip whenever it only stands. It still walks, eats and rests as its mind says; `ai.hold` keeps it still. A model that lacks the clip stands idle.
---@param creature integer # The id of a thing that has a mind.
---@param clip? string # Such as "sit", "rest" or "bark". Nil ends it.
function ai.perform(creature, clip) end

---Puts a model in its mouth, where it moves with the head until `models.detach` or `models.remove`. What it carried before is detached.
---@param creature integer # The id of a thing that has a mind.
---@param model integer # From `models.spawn`, with no body.
function ai.carry(creature, model) end

---The id by which creatures know a player, which is 0 for the first. They take a player for a farmer, whom farm animals trust, unless the game or this call says otherwise.
---@param species? string # What to be taken for: "dog" scatters sheep.
---@param player? integer # From 1; the first. (1 to 4)
---@return integer
function ai.player(species, player) end

---Which player an id stands for, from 1; nil for anyone else.
---@param who? integer # An id, such as the one that a creature's event names.
---@return integer?
function ai.playerNumber(who) end

---Makes or moves someone unseen whom creatures sense, and who has no mind. A script may have 256.
---@param id integer # One of your own choice. (1000000 to 2000000000)
---@param pos VecOrList # Its feet.
---@param species? string # What they take it for; "farmer" at first.
---@param velocity? VecOrList # m/s. What moves is louder, and more frightening.
function ai.actor(id, pos, species, velocity) end

---Makes a noise that creatures hear, and the player does not. It scares those who fear its maker.
---@param pos VecOrList
---@param loudness? number # m that ordinary ears hear it from; 20. (0 to 1000)
---@param by? integer # Who made it.
---@param frightening? boolean # It scares all but its maker's friends, as a bang does.
function ai.noise(pos, loudness, by, frightening) end

---Makes somewhere to eat or drink, and gives its id. It draws nothing. Grass grows everywhere until there is a place of that kind. A script may have 256.
---@param kind string # "water", "grass", "grain", or any word that a species eats.
---@param pos VecOrList # It may be inside a trough: animals stand round it.
---@param radius? number # m; 2. (0.1 to 1000)
---@return integer
function ai.addPlace(kind, pos, radius) end

---Removes what `ai.addPlace` made.
---@param place integer # Its id. (at least 0)
function ai.removePlace(place) end

---Sends it somewhere, round whatever is in the way. `Arrived` or `GaveUp` follows, and it waits there until `ai.free`. An order takes the place of the last.
---@param creature integer # The id of a thing that has a mind.
---@param pos VecOrList
---@param run? boolean # False unless given.
function ai.goTo(creature, pos, run) end

---Has it follow someone, for as long as they are there.
---@param creature integer # The id of a thing that has a mind.
---@param leader integer # The id of any thing, of an actor, or `ai.player()`.
---@param distance? number # m to keep; 2.5. (0.1 to 1000)
function ai.follow(creature, leader, distance) end

---Has it chase someone and strike. Each blow is an `Attacks` event.
---@param creature integer # The id of a thing that has a mind.
---@param target integer # The id of any thing, of an actor, or `ai.player()`.
function ai.attack(creature, target) end

---Has it stay at a post, and walk back when it is pushed off.
---@param creature integer # The id of a thing that has a mind.
---@param pos? VecOrList # Where it stands, unless given.
function ai.hold(creature, pos) end

---Has it run until it feels safe, and then go back to its own life.
---@param creature integer # The id of a thing that has a mind.
---@param from integer|VecOrList # Someone's id, or a place.
function ai.flee(creature, from) end

---Sends it up to something, even one that moves. `Arrived` or `GaveUp` follows and ends the order; picking the thing up is for the script to do.
---@param creature integer # The id of a thing that has a mind.
---@param target integer|VecOrList # Something's id, or a place.
---@param run? boolean # True unless given.
function ai.fetch(creature, target, run) end

---Takes its order away, so that it goes back to its own life.
---@param creature integer # The id of a thing that has a mind.
function ai.free(creature) end

---Moves the middle of the range that it wanders in. It gives false when there is no ground near.
---@param creature integer # The id of a thing that has a mind.
---@param pos VecOrList
---@return boolean
function ai.setHome(creature, pos) end

---Gives one creature a trait of its own. The bold fear less, and above 0.6 the aggressive fight back.
---@param creature integer # The id of a thing that has a mind.
---@param trait 'boldness'|'curiosity'|'aggression'|'sociability'
---@param value number # (0 to 1)
function ai.setMood(creature, trait, value) end

---Sets how badly it needs something. Needs grow by themselves, and it acts on them from about 0.5.
---@param creature integer # The id of a thing that has a mind.
---@param need string # "hunger", "thirst", "tiredness", or one of its species' own.
---@param value number # (0 to 1)
function ai.setNeed(creature, need, value) end

---How badly it needs something, 0 to 1.
---@param creature integer # The id of a thing that has a mind.
---@param need string # "hunger", "thirst", "tiredness", or one of its species' own.
---@return number
function ai.need(creature, need) end

---Sets a value that its species' actions read, such as "night". A creature holds eight.
---@param creature integer # The id of a thing that has a mind.
---@param name string # The `input` of some consideration.
---@param value? number # Nil takes it away again. (0 to 1)
function ai.setInput(creature, name, value) end

---Those of one team are friends, and those of different teams are foes, whatever their species.
---@param who integer # The id of a creature, of an actor, or `ai.player()`.
---@param team integer # 0 is none. (0 to 1000000)
function ai.setTeam(who, team) end

---Sets what it makes of one other, whatever their teams and species.
---@param creature integer # The id of a thing that has a mind.
---@param other integer # The id of any thing, of an actor, or `ai.player()`.
---@param attitude? 'ignore'|'friendly'|'curious'|'fear'|'hostile'|'hunt' # Nil takes it back.
function ai.feel(creature, other, attitude) end

---The name of its action: "graze", "wander", "flee", "order_follow" and so on.
---@param creature integer # The id of a thing that has a mind.
---@return string
function ai.doing(creature) end

---Whether it has spotted the other, and not yet lost track of them.
---@param creature integer # The id of a thing that has a mind.
---@param other integer # The id of any thing, of an actor, or `ai.player()`.
---@return boolean
function ai.knows(creature, other) end

---How sure it is of the other, 0 to 1. It spots them at 0.6.
---@param creature integer # The id of a thing that has a mind.
---@param other integer # The id of any thing, of an actor, or `ai.player()`.
---@return number
function ai.awareness(creature, other) end

---How afraid it is, 0 to 1. Most run from about 0.3.
---@param creature integer # The id of a thing that has a mind.
---@return number
function ai.fear(creature) end

---Where its feet are.
---@param who integer # The id of a creature, of an actor, or `ai.player()`.
---@return Vec
function ai.position(who) end

---The id of its species.
---@param who integer # The id of a creature, of an actor, or `ai.player()`.
---@return string
function ai.speciesOf(who) end

---One line on what it is doing and feeling, to print while you work on a game.
---@param creature integer # The id of a thing that has a mind.
---@return string
function ai.describe(creature) end

---The ids of all species: sheep, cow, pig, horse, fox, dog, chicken, goose, cat, farmer, and your own.
---@return string[]
function ai.species() end

---Makes a species, or changes the given keys of the one with that `id`, living creatures included: `ai.defineSpecies{id = "wolf", runSpeed = 7, hunts = {"sheep"}}`.
---@param species table # The keys of a species file, or a list of such tables.
function ai.defineSpecies(species) end

---Keeps this creature's present moment as an example, for its whole species, of when to do something. It gives false, and why, when it cannot do that here and now, or has had 256 examples.
---@param creature integer # The id of a thing that has a mind.
---@param action string # Such as "investigate" or "flee".
---@param about? integer # Whom the moment is about; otherwise whoever it is surest of.
---@return boolean, string?
function ai.teach(creature, action, about) end

---Trains a species on its examples, and gives the share of them, 0 to 1, that it now gets right.
---@param species string # One of `ai.species()`.
---@return number
function ai.learn(species) end

---All that a species has been shown, as a text for `store.save`, and how many examples that is.
---@param species string # One of `ai.species()`.
---@return string, integer
function ai.lessons(species) end

---Gives a species the examples that `ai.lessons` gave, in place of its own. It acts on those that it had learnt. For a damaged text it changes nothing, and gives false and why.
---@param lessons string # From `ai.lessons`.
---@return boolean, string?
function ai.setLessons(lessons) end

---Throws away a species' examples, and all that it has learnt from them.
---@param species string # One of `ai.species()`.
function ai.unlearn(species) end

nav = {}

---@class nav.build.options
---@field radius? number # m kept from walls and drops; 0.35. (0 to 8)
---@field height? number # m of headroom; 1. (0.1 to 20)
---@field climb? number # m, the highest step; 0.3. (0 to 20)
---@field slope? number # Degrees; 45. (0 to 85)
---@field cell? number # m; 0.25. Half the size takes four times as long. (0.02 to 10)
---@field tile? integer # Cells along the side of a tile; 64. (16 to 512)
---@field dynamic? boolean # False stops it following static bodies as they come and go.

---Works out where creatures can walk, from the scenes and the static bodies, and gives the number of polygons. It happens by itself, so call this only to choose the settings. A game with a navmesh of its own, such as the farm, keeps its settings.
---@param options? nav.build.options
---@return integer
function nav.build(options) end

---Whether there is anything to walk on. Until there is, the questions below give nil.
---@return boolean
function nav.ready() end

---The corners of the shortest walk, both ends included, and whether it falls short of the goal. It is nil when an end is over 4 m from any ground.
---@param a VecOrList # From here
---@param b VecOrList # to here.
---@return Vec[]?, boolean?
function nav.path(a, b) end

---Whether the straight line between two points can be walked.
---@param a VecOrList # From here
---@param b VecOrList # to here.
---@return boolean?
function nav.walkable(a, b) end

---The nearest point to stand on; nil when there is none in reach.
---@param pos VecOrList
---@param reach? number # m along each axis; 4. (0 to 1000)
---@return Vec?
function nav.nearest(pos, reach) end

---Where a walker ends up who heads straight from one point for another, and slides along walls.
---@param a VecOrList # From here
---@param b VecOrList # to here.
---@return Vec?
function nav.move(a, b) end

---A point near the centre that can be walked to from it.
---@param centre VecOrList
---@param radius number # m (0 to 10000)
---@return Vec?
function nav.random(centre, radius) end

---@class nav.obstacle.options
---@field pos VecOrList # Its middle.
---@field size? VecOrList # m, of a box; 1 each way.
---@field yaw? number # Degrees that turn the box.
---@field radius? number # m; it makes a cylinder. (0 to 100)
---@field height? number # m, of the cylinder; 2. (0 to 200)

---Shuts off a box or an upright cylinder of ground, and gives its id. It is neither seen nor solid, and a static body needs none. A script may have 500.
---@param options nav.obstacle.options
---@return integer
function nav.obstacle(options) end

---Opens the ground under an obstacle again.
---@param id integer # From `nav.obstacle`. (at least 0)
function nav.remove(id) end

---Tints the ground where creatures can walk.
---@param on? boolean # True unless given.
function nav.show(on) end

audio = {}

---@class audio.play.options
---@field pos? VecOrList # m. Without it the sound comes from nowhere, as a menu's does.
---@field volume? number # 1 (0 to 4)
---@field pitch? number # 1; 2 is an octave up, and twice as fast. (0.25 to 4)
---@field loop? boolean # Repeats until `audio.stop`. 64 loops may play at once.
---@field range? number # m at which it has faded to nothing; 40. (0.1 to 10000)

---Plays a sound, and gives an id by which to stop or change it.
---@param sound string # One of `audio.sounds()`, such as `pickup`, or a file as for `audio.sound`.
---@param options? audio.play.options
---@return integer
function audio.play(sound, options) end

---Plays the sound of something of that material being struck, and gives an id as `audio.play` does.
---@param pos VecOrList # m
---@param material integer|string # A number or a name from `audio.materials()`. (at least 0)
---@param intensity? number # 0 to 1, and more counts as 1; 0.7. Harder is louder and brighter. (at least 0)
---@return integer
function audio.impact(pos, material, intensity) end

---@class audio.music.options
---@field volume? number # 1 (0 to 1)
---@field fade? number # s; 1. (0 to 60)

---Fades to a piece of music, which repeats. With nothing it fades out.
---@param music? string # One of `audio.tunes()`, such as `music_box`, or a file as for `audio.sound`.
---@param options? audio.music.options
function audio.music(music, options) end

---Reads a sound file now, so that playing it later causes no pause, and gives what `audio.play` takes.
---@param file string # A .wav or .ogg file, by its path from the game's folder.
---@return string
function audio.sound(file) end

---The names of the built-in sounds.
---@return string[]
function audio.sounds() end

---The names of the built-in loops that `audio.music` plays.
---@return string[]
function audio.tunes() end

---The number of each material, for a body's `material`: Default = 0, Stone = 1, Wood = 2, Metal, Glass, Rubber, Dirt, Plastic.
---@return table
function audio.materials() end

---Stops a sound.
---@param id integer # From `audio.play`. One that has ended is left alone.
function audio.stop(id) end

---Moves a sound that is playing.
---@param id integer # From `audio.play`. One that has ended is left alone.
---@param pos VecOrList # m
function audio.move(id, pos) end

---Changes how loud a sound plays.
---@param id integer # From `audio.play`. One that has ended is left alone.
---@param volume number # 1 is as it was made. (0 to 4)
function audio.volume(id, volume) end

---Whether a sound is still playing. It goes by the sound's length, and is the same with no sound device.
---@param id integer # From `audio.play`. One that has ended is left alone.
---@return boolean
function audio.playing(id) end

fx = {}

---@class fx.play.options
---@field direction? VecOrList # The way that it points; up.
---@field velocity? VecOrList # m/s of whatever it comes from; none.
---@field scale? number # Multiplies its sizes and its reach; 1. (0 to 100)
---@field amount? number # Multiplies the number of particles; 1. (0 to 10)
---@field color? VecOrList|string # Tints it: red, green and blue from 0 to 1, or '#rrggbb'; white.

---Shows a particle effect once.
---@param name string # One of `fx.names()`, such as `explosion` or `fire`.
---@param pos VecOrList # m
---@param options? fx.play.options
function fx.play(name, pos, options) end

---@class fx.start.options
---@field direction? VecOrList # The way that it points; up.
---@field velocity? VecOrList # m/s of whatever it comes from; none.
---@field scale? number # Multiplies its sizes and its reach; 1. (0 to 100)
---@field amount? number # Multiplies the number of particles; 1. (0 to 10)
---@field color? VecOrList|string # Tints it: red, green and blue from 0 to 1, or '#rrggbb'; white.

---Starts an effect that goes on until `fx.stop`, and gives its id. A script may run 256.
---@param name string # One of `fx.names()`, such as `explosion` or `fire`.
---@param pos VecOrList # m
---@param options? fx.start.options
---@return integer
function fx.start(name, pos, options) end

---@class fx.move.options
---@field direction? VecOrList # The way that it points.
---@field velocity? VecOrList # m/s of whatever it comes from.
---@field scale? number # Multiplies its sizes and its reach. (0 to 100)
---@field amount? number # Multiplies the number of particles. (0 to 10)
---@field color? VecOrList|string # Tints it: red, green and blue from 0 to 1, or '#rrggbb'.

---Moves a started effect, which leaves a trail, and changes its options.
---@param id integer # From `fx.start`. One that has been stopped is left alone.
---@param pos VecOrList # m
---@param options? fx.move.options # What is left out stays as it was.
function fx.move(id, pos, options) end

---Stops an effect. Its particles live out their lives.
---@param id integer # From `fx.start`. One that has been stopped is left alone.
function fx.stop(id) end

---How many effects all the scripts have started and not stopped.
---@return integer
function fx.count() end

---The names of the built-in effects and of the scripts' own, in alphabetical order.
---@return string[]
function fx.names() end

---Makes an effect, or replaces the one of that name: `fx.define("snow", {layers = {{rate = 200, radius = 10, height = 8, rise = -2, life = 4, size = 0.1}}})`. A script may define 64.
---@param name string
---@param effect table # The keys of an effect in an effects file.
function fx.define(name, effect) end

---Sets the wind that smoke drifts with, if one is given, and gives the wind.
---@param wind? VecOrList # m/s
---@return Vec
function fx.wind(wind) end

ui = {}

---@class ui.panel.panel.item
---@field text? string|number # Words, which wrap; or a bar's caption. `{jump}` shows that action's button.
---@field heading? string # Makes it a small heading.
---@field bar? number # Makes it a bar, this full: 0 to 1.
---@field button? string # Makes it a button with these words.
---@field rule? boolean # Makes it a thin line.
---@field space? number # Makes it a gap of this many points. (0 to 400)
---@field row? table # Makes it a row of these elements, side by side.
---@field column? table # Makes it a column of these elements.
---@field card? table # Makes it a column of these elements in a box.
---@field id? string # A name by which `ui.set` finds it.
---@field detail? string|number # Words at the right end of a text, or of a bar's caption.
---@field size? number # Of the letters, in points; 14. (8 to 96)
---@field bold? boolean # Heavier letters.
---@field align? 'left'|'center'|'right' # Of a text or a heading; left.
---@field color? VecOrList|'text'|'muted'|'accent'|'good'|'bad'|'cool'|string # One of the theme's colours; or red, green and blue from 0 to 1, or '#rrggbb'.
---@field visible? boolean # A hidden element takes no room.
---@field enabled? boolean # False greys a button out.
---@field onPress? function # Called when a button is pressed.

---@class ui.panel.panel
---@field at? 'topleft'|'top'|'topright'|'left'|'center'|'right'|'bottomleft'|'bottom'|'bottomright' # Where on the screen; topright, or center for a modal panel.
---@field title? string # Large words at its top.
---@field width? number # In points, of which the screen is about 1280 wide; it fits its content. (40 to 1200)
---@field visible? boolean # False makes it hidden until `ui.show`.
---@field modal? boolean # While it shows, the controls work its buttons and not the game. True if it is made with a button or `onClose`. Other panels' buttons take a free mouse, and are listed in the pause menu.
---@field player? integer # Shows it in that player's view alone, with their prompts. (1 to 4)
---@field onClose? function # Lets Esc or B hide a modal panel, and is then called.
---@field [integer] string|number|ui.panel.panel.item # The elements, from the top down. A string is a text.

---Puts a card on the screen, clear of the others, and gives its id. A script may have 16, of 128 elements each. `onPress` and `onClose` get the panel's id.
---@param panel ui.panel.panel
---@return integer
function ui.panel(panel) end

---Floats a small card over a point in the world, and gives its id. A script may have 64.
---@param pos VecOrList # m
---@param content string|number|table # Words, an element, or a list of elements as in `ui.panel`.
---@param range? number # m from the camera within which it shows; 30. (1 to 1000)
---@return integer
function ui.label(pos, content, range) end

---@class ui.banner.options
---@field detail? string|number # Smaller words below.
---@field seconds? number # How long it shows; 3. (0.1 to 3600)
---@field color? VecOrList|'text'|'muted'|'accent'|'good'|'bad'|'cool'|string # One of the theme's colours; or red, green and blue from 0 to 1, or '#rrggbb'.
---@field player? integer # Shows it in that player's view alone, with their prompts. (1 to 4)

---Shows big words for a moment, in place of the last banner. An empty text only clears that.
---@param text string|number
---@param options? ui.banner.options
function ui.banner(text, options) end

---@class ui.toast.options
---@field detail? string|number # Smaller words below.
---@field seconds? number # How long it shows; 2.5. (0.1 to 3600)
---@field color? VecOrList|'text'|'muted'|'accent'|'good'|'bad'|'cool'|string # One of the theme's colours; or red, green and blue from 0 to 1, or '#rrggbb'.
---@field player? integer # Shows it in that player's view alone, with their prompts. (1 to 4)

---Shows a short message at the bottom for a moment. The last four show together, for all and for each player.
---@param text string|number
---@param options? ui.toast.options
function ui.toast(text, options) end

---Lists a control on the card at the top left, and gives an id for `ui.remove`.
---@param action string # One that `input.define` has made, or a standard one such as `interact`.
---@param label string # What it does.
---@return integer
function ui.prompt(action, label) end

---@class ui.menuRow.row
---@field text string # What the row says.
---@field onPress? function # Makes it a button.
---@field value? boolean|number # True or false makes it a switch, and a number a slider.
---@field onChange? function # Gets the new value.
---@field min? number # 0 (-1000000 to 1000000)
---@field max? number # 1 (-1000000 to 1000000)
---@field step? number # A tenth of the way. (1e-04 to 1000000)

---Adds a button, a switch or a slider to the pause menu, and gives its id. A button also closes the menu.
---@param row ui.menuRow.row
---@return integer
function ui.menuRow(row) end

---Changes one element: `ui.set(hud, "score", "12 coins")`. Without a name it changes the first element, or a menu row: `ui.set(label, "Open")`.
---@param id integer # Of a panel, a label or a menu row.
---@param element string|number|boolean|table # The element's `id`.
---@param change? string|number|table # A new text, a bar's value, or a table of the element's fields.
function ui.set(id, element, change) end

---@class ui.fill.panel
---@field at? 'topleft'|'top'|'topright'|'left'|'center'|'right'|'bottomleft'|'bottom'|'bottomright' # Where on the screen; topright, or center for a modal panel.
---@field title? string # Large words at its top.
---@field width? number # In points, of which the screen is about 1280 wide; it fits its content. (40 to 1200)
---@field visible? boolean # False makes it hidden until `ui.show`.
---@field modal? boolean # While it shows, the controls work its buttons and not the game. True if it is made with a button or `onClose`. Other panels' buttons take a free mouse, and are listed in the pause menu.
---@field player? integer # Shows it in that player's view alone, with their prompts. (1 to 4)
---@field onClose? function # Lets Esc or B hide a modal panel, and is then called.
---@field [integer] string|number|table # The elements, from the top down. A string is a text.

---Replaces a panel's elements, if the table has any or is empty, and the settings that the table names.
---@param id integer # Of a panel or a label.
---@param panel ui.fill.panel # As for `ui.panel`.
function ui.fill(id, panel) end

---Shows a panel or a label.
---@param id integer # Of a panel or a label.
---@param shown? boolean # False hides it.
function ui.show(id, shown) end

---Hides a panel or a label until `ui.show`.
---@param id integer # Of a panel or a label.
function ui.hide(id) end

---Whether a panel or a label is shown.
---@param id integer # Of a panel or a label.
---@return boolean
function ui.visible(id) end

---Moves a label.
---@param id integer # Of a label.
---@param pos VecOrList # m
function ui.move(id, pos) end

---Removes a panel, a label, a menu row or a prompt.
---@param id integer
function ui.remove(id) end

---Fails: there is no RML. Use `ui.panel`.
---@param ... any
function ui.open(...) end

---Fails: there is no RML. Use `ui.panel`.
---@param ... any
function ui.load(...) end

net = {}

---What this machine is in an online game.
---@return 'offline'|'host'|'client'
function net.role() end

---True offline and on the host, which is where `sv_*.lua` runs.
---@return boolean
function net.isServer() end

---True while hosting or joined.
---@return boolean
function net.connected() end

---This machine's number: 0 offline and on the host, and otherwise 1 to 7. Players who share a screen share it.
---@return integer
function net.playerId() end

---@class net.players.result
---@field id integer
---@field name string

---Lists the machines at which someone plays, with this one, lowest number first.
---@return net.players.result[]
function net.players() end

---Runs the NetMessage hooks on every machine, or on one. Messages arrive once and in order. This machine gets its own in the next tick, offline too. Scripts may send 240 messages or 60 KB a second.
---@param name string # Up to 64 bytes
---@param data? any # A boolean, number, string with no control characters, Vec, or table of those; up to 16 KB
---@param to? integer # A machine's number; 0 is the host (0 to 7)
function net.send(name, data, to) end

autopilot = {}

---Says where each player goes when the game is run with `--autopilot`. It uses the player's own controls: it runs straight to each point, vaults or climbs what is in the way, and jumps for a point that is above it. Only games on foot have it.
---@param points VecOrList[] # Places for the feet, in order.
---@param watch? VecOrList # What to turn the camera to at the end.
function autopilot.route(points, watch) end

---Taps one of the first player's buttons in the next tick, when the game is run with `--autopilot`. Otherwise it does nothing.
---@param action string # The id of an action that the game has.
function autopilot.press(action) end

---Whether `--scene` has named a level. It is loaded already, so a script that builds the usual level should leave that out. Only games on foot have it.
---@return boolean
function scene.chosen() end

---One table for all scripts. It outlives reloads.
---@type table<any, any>
shared = {}
