---@meta
-- Tethys, for the Lua language server. `tethys lua-api` makes this file from the bindings.

---@alias Color string|number[] "#rrggbb", "#aarrggbb", or red, green, blue and maybe alpha, up to 255
---@alias Point {x: number, y: number}|number[]
---@alias Cell {column: integer, row: integer}|integer[]
---@alias Size {width: integer, height: integer}|integer[]
---@alias Extent {width: number, height: number}|{x: number, y: number}|number[]
---@alias CellRect {column: integer, row: integer, columns: integer, rows: integer}|integer[]
---@alias GradientStop {at: number, color: Color}
---@alias Wrapping {columns: integer, rows: integer}|integer[]
---@alias Rect {x: number, y: number, width: number, height: number}|number[]
---@alias Insets {left: integer, top: integer, right: integer, bottom: integer}|integer[]
---@alias Tie Sprite|Drawing|Widget|GameObject
---@alias TimerOptions {message?: table, real_time?: boolean, tied_to?: Tie}
---@alias TweenOptions {easing?: Easing, on_complete?: fun()|string, real_time?: boolean, tied_to?: Tie}
---@alias SequenceOptions {times?: integer, on_complete?: fun()|string, real_time?: boolean, tied_to?: Tie}
---@alias TweenPart number|fun()|string|TweenChange

---One value from `from` to `to`, or the fields of `target` to `goals`, in `seconds`; or else a list of parts.
---@class TweenChange
---@field seconds? number
---@field easing? Easing
---@field from? number
---@field to? number
---@field set? fun(value: number)
---@field target? table
---@field goals? table
---@field sequence? TweenPart[]
---@field together? TweenPart[]
---@field times? integer

---A timer, a tween or a task.
---@class Timer
---@field cancel fun(self: Timer)
---@field active fun(self: Timer): boolean
---@field set_paused fun(self: Timer, paused: boolean)
---@field progress fun(self: Timer): number
---@field time_left fun(self: Timer): number

---Declares a test, in a file whose name ends in _test.lua.
---@type fun(name: string, body: fun(game: Game), options?: table)
test = nil

---The engine and the process.
sys = {}

---The words after the flags, or those of the last reboot.
---@return string[]
function sys.args() end

---That setting, which is empty unless tethys.json gives it.
---@return string
function sys.game_version() end

---Ends the game after this cycle.
---@param status? integer
function sys.quit(status) end

---Before the game quits or reboots, while it is still whole and can be saved. An error skips it.
---@param handler fun()
---@return Subscription
function sys.on_ending(handler) end

---Starts the game anew after this cycle, with those arguments.
---@param ... string
function sys.reboot(...) end

---Lays a pack over the game's files, at 0, until the process ends. The default is 1.
---@param pack string
---@param priority? integer
function sys.mount(pack, priority) end

---@param pack string
function sys.unmount(pack) end

---The packs that scripts have mounted.
---@return string[]
function sys.mounts() end

---One of the [settings](configuration.md#settings).
---@param name string
---@return any
function sys.setting(name) end

---That page says when each takes effect.
---@param name string
---@param value any
function sys.set_setting(name, value) end

---A generator apart from `math.random`. With no seed, it draws one from that.
---@param seed? integer
---@return Random
function sys.new_random(seed) end

---Of all the state of the game, as a replay compares it.
---@return integer
function sys.state_hash() end

---The game time that was not simulated, as cycles came too late.
---@return number
function sys.dropped_time() end

---The game time that has passed.
---@return number
function sys.time() end

---The length of a fixed step.
---@return number
function sys.step() end

---How many have begun.
---@return integer
function sys.step_count() end

---While it is, there are no fixed steps.
---@return boolean
function sys.paused() end

---@param paused boolean
function sys.set_paused(paused) end

---From 0 to 100.
---@return number
function sys.time_scale() end

---@param scale number
function sys.set_time_scale(scale) end

---Has a paused game run one step.
function sys.step_once() end

---@return boolean
function sys.replaying() end

---The game's own settings, from the sections of tethys.json.
---@param key string
---@return table
function sys.section(key) end

---Has replays compare the text or number that `state` gives after each step.
---@param state (fun(): string)
---@return Subscription
function sys.hash_state(state) end


---A sequence of random numbers, which is the same on every platform.
---@class Random
local Random = {}

---As `math.random`.
---@param low? integer
---@param high? integer
---@return any
function Random:random(low, high) end

---A number from `low` up to `high`.
---@param low number
---@param high number
---@return number
function Random:between(low, high) end

---As a seed, it goes on with the same sequence.
---@return integer
function Random:state() end


---Lines on standard error. `print` writes to standard output.
log = {}

---@param text string
function log.debug(text) end

---@param text string
function log.info(text) end

---@param text string
function log.warning(text) end

---@param text string
function log.error(text) end


---What an `on_` function gives. The handler stays until its script ends, whether or not this is kept.
---@class Subscription
local Subscription = {}

function Subscription:disconnect() end

---@return boolean
function Subscription:connected() end


---Messages between objects.
msg = {}

---Queues a copy of the table for `[COLLECTION:][/]OBJECT[#COMPONENT]`; `.` is this object.
---@param address string|GameObject
---@param id string
---@param message? table
function msg.post(address, id, message) end


---Prefabs and collections. `spawn` and `find` are in the collection of the script that calls them.
objects = {}

---Map objects of that class become one. It replaces any of that name.
---@param name string
---@param prefab? Prefab
function objects.define(name, prefab) end

---@param prefab string
---@param options? SpawnOptions
---@return GameObject
function objects.spawn(prefab, options) end

---Nil if there is none.
---@param id string
---@return GameObject|nil
function objects.find(id) end

---The object whose sprite that is, or nil.
---@param sprite? Sprite
---@return GameObject|nil
function objects.owner_of(sprite) end

---The collection of main.lua.
---@return Collection
function objects.main() end

---Nil if there is none.
---@param name string
---@return Collection|nil
function objects.collection(name) end

---Populated at once. Show its scene with `screen.set_scene`.
---@param name string
---@param scene Scene
---@return Collection
function objects.add_collection(name, scene) end

---Shows that collection, which is added from the map the first time. The one that was shown stands still until it is entered again.
---@param name string
---@param map string
---@param transition? Transition
---@return Collection
function objects.enter_room(name, map, transition) end

---Loads the map in the background, and adds the collection in a later cycle. Without `failed`, a fault in the map is a script error.
---@param name string
---@param map string
---@param loaded? fun(collection: Collection)
---@param failed? fun(value: string)
function objects.load_collection(name, map, loaded, failed) end


---A world of objects, with a scene and a time of its own.
---@class Collection
local Collection = {}

---@return boolean
function Collection:exists() end

---Removes its objects, and goes with them after this frame.
function Collection:unload() end

---@return string
function Collection:name() end

---That of main is the one on the screen.
---@return Scene
function Collection:scene() end

---Its `init` has run when this returns.
---@param prefab string
---@param options? SpawnOptions
---@return GameObject
function Collection:spawn(prefab, options) end

---Spawns an object for each marker of its scene whose class is a prefab.
function Collection:populate() end

---Nil if there is none.
---@param id string
---@return GameObject|nil
function Collection:find(id) end

---In their order.
---@param prefab? string
---@return GameObject[]
function Collection:objects(prefab) end

---From 0 to 10.
---@return number
function Collection:time_scale() end

---@param scale number
function Collection:set_time_scale(scale) end

---While it is not, it stands still and gets no input.
---@return boolean
function Collection:enabled() end

---@param enabled boolean
function Collection:set_enabled(enabled) end


---What a script has as `self.object`.
---@class GameObject
local GameObject = {}

---False from `remove` on.
---@return boolean
function GameObject:exists() end

---It takes no more part, and its `final` runs after this frame.
function GameObject:remove() end

---@return string
function GameObject:id() end

---For `msg.post`.
---@return string
function GameObject:address() end

---The name of its prefab.
---@return string
function GameObject:type() end

---@return Collection
function GameObject:collection() end

---What it was spawned from, with its `position` and `layer`.
---@return Marker
function GameObject:marker() end

---A copy of those that it began with.
---@return table
function GameObject:properties() end

---It is removed with the object.
---@return Sprite|nil
function GameObject:sprite() end

---@param sprite Sprite
function GameObject:set_sprite(sprite) end

---The `self` of one of its scripts.
---@param component? string
---@return any
function GameObject:script(component) end

---One of a type that C++ has registered, or a factory.
---@param component? ComponentDefinition
function GameObject:add_component(component) end

---@param path string
---@param component? string
function GameObject:add_script(path, component) end


---Calls in fixed steps, on the time of the script's collection; with `real_time`, in each cycle. They end with their script, or with the sprite that is their `tied_to`. In place of a function, `call` may be the id of a message, which the script then gets with the option `message`.
timer = {}

---A timer, a tween and a task each have `cancel()`, `active()`, `set_paused(paused)`, `progress()`. All but a task have `time_left()`, in seconds.
---@param seconds number
---@param call fun()|string
---@param options? TimerOptions
---@return Timer
function timer.after(seconds, call, options) end

---It never drifts.
---@param seconds number
---@param call fun()|string
---@param options? TimerOptions
---@return Timer
function timer.every(seconds, call, options) end


---Numbers that change over time. The options are `easing`, `on_complete`, `real_time` and `tied_to`.
tween = {}

---Calls `set` at once, and then in each step.
---@param from number
---@param to number
---@param seconds number
---@param set fun(value: number)
---@param options? TweenOptions
---@return Timer
function tween.start(from, to, seconds, set, options) end

---Moves the fields of `target` to those of `goals`.
---@param target table
---@param goals table
---@param seconds number
---@param options? TweenOptions
---@return Timer
function tween.fields(target, goals, seconds, options) end

---Plays [parts](lua.md#sequences) one after another. The option `times` repeats them, and 0 is for ever.
---@param parts TweenPart[]
---@param options? SequenceOptions
---@return Timer
function tween.sequence(parts, options) end

---The same, side by side.
---@param parts TweenPart[]
---@param options? SequenceOptions
---@return Timer
function tween.together(parts, options) end

---From 0 to 1.
---@param easing Easing
---@param progress number
---@return number
function tween.ease(easing, progress) end


---Coroutines that wait. They end with their script.
task = {}

---Runs `body` at once, up to its first wait.
---@param body fun()
---@param options? TimerOptions
---@return Timer
function task.start(body, options) end

---With no time, until the next step.
---@param seconds? number
function task.wait(seconds) end

---Until a tween, a timer, another task or a sprite's scripted movement is over.
---@param other Timer|Sprite
function task.wait_for(other) end

---For [long work](lua.md#long-work): notes how far it has come, and waits if the cycle has had enough.
---@param fraction number
function task.progress(fraction) end

---It is asked in each step.
---@param condition fun(): boolean
function task.wait_until(condition) end

---Until its script gets that message. Gives the message and the sender.
---@param id string
---@return table, string|nil
function task.wait_message(id) end


---The game's files. Pictures and fonts are loaded once, and shared.
assets = {}

---Pixels of the colour `key` become transparent.
---@param path string
---@param key? Color
---@return Image
function assets.image(path, key) end

---A new one each time, with no regions yet.
---@param path string
---@param key? Color
---@return Tilesheet
function assets.tilesheet(path, key) end

---The pixels of a picture, for a script to read and change.
---@param path string
---@return Bitmap
function assets.bitmap(path) end

---@param path string
---@return Font
function assets.font(path) end

---@param path string
---@return Shader
function assets.shader(path) end

---An Aseprite file or its JSON, a TexturePacker atlas, a GIF or a WebP. With a layer, an Aseprite file's frames have only that layer or group.
---@param path string
---@param layer? string
---@return AnimationSheet
function assets.animations(path, layer) end

---A new scene from a Tiled map or world, an LDtk project, or one level of that: `game.ldtk#Cave`.
---@param path string
---@return Scene
function assets.map(path) end

---The maps of a Tiled world or the levels of an LDtk project, for a game that loads them one at a time.
---@param path string
---@return WorldMap[]
function assets.list_world(path) end

---An empty one.
---@return Scene
function assets.new_scene() end

---Of one colour.
---@param width integer
---@param height integer
---@param color Color
---@return Image
function assets.new_image(width, height, color) end

---By default transparent.
---@param width integer
---@param height integer
---@param color? Color
---@return Bitmap
function assets.new_bitmap(width, height, color) end

---@param image Image
---@return Tilesheet
function assets.new_tilesheet(image) end

---`name` stands for the file in errors.
---@param code string
---@param name string
---@return Shader
function assets.new_shader(code, name) end

---Text to measure, and to draw often.
---@param text string
---@param style? TextStyle
---@return TextLayout
function assets.new_text_layout(text, style) end

---@param frames AnimationFrame[]
---@param playback? Playback
---@return Animation
function assets.new_animation(frames, playback) end

---The bytes of a file.
---@param path string
---@return string
function assets.read(path) end

---@param path string
---@return boolean
function assets.exists(path) end

---The names of its files, in order.
---@param folder string
---@return string[]
function assets.list(folder) end

---Frees each loaded file that nothing refers to.
function assets.release_unused() end

---The files in memory. Their paths differ between machines.
---@return LoadedResource[]
function assets.loaded() end

---Reads a loaded file again. False if it was not loaded.
---@param path string
---@return boolean
function assets.reload(path) end

---Whether the game runs with `--watch`.
---@return boolean
function assets.watching() end

---With the path of a file that was saved.
---@param handler fun(value: string)
---@return Subscription
function assets.on_reloaded(handler) end

---With the path and the cause.
---@param handler fun(value: string, value: string)
---@return Subscription
function assets.on_reload_failed(handler) end


---Pixels in memory. They count from 0.
---@class Bitmap
local Bitmap = {}

---@return integer, integer
function Bitmap:size() end

---@param x integer
---@param y integer
---@return Color
function Bitmap:get(x, y) end

---@param x integer
---@param y integer
---@param color Color
function Bitmap:set(x, y, color) end

---Makes the pixels of exactly that colour transparent.
---@param color Color
function Bitmap:erase_color(color) end

---The bytes of that file.
---@return string
function Bitmap:to_png() end

---A copy that can be drawn.
---@return Image
function Bitmap:image() end


---A picture with named regions of equal frames.
---@class Tilesheet
local Tilesheet = {}

---@return boolean
function Tilesheet:exists() end

---Frames that were taken from it go on working.
function Tilesheet:dispose() end

---@param handler fun()
---@return Subscription
function Tilesheet:on_disposed(handler) end

---@param name string
---@param region? SheetRegion
function Tilesheet:add_region(name, region) end

---Row by row from 1, which is the default.
---@param region string
---@param index? integer
---@return Image
function Tilesheet:frame(region, index) end

---These count from 0, as cells do.
---@param region string
---@param column integer
---@param row integer
---@return Image
function Tilesheet:frame_at(region, column, row) end

---@param region string
---@return Image[]
function Tilesheet:frames(region) end

---Its columns and rows of frames.
---@param region string
---@return integer, integer
function Tilesheet:grid(region) end


---Text that is shaped and broken into lines.
---@class TextLayout
local TextLayout = {}

---@param text string
---@param style? TextStyle
function TextLayout:set(text, style) end

---@return string
function TextLayout:text() end

---@return TextStyle
function TextLayout:style() end

---The width of the longest line, and the height of all.
---@return number, number
function TextLayout:size() end

---Without its tags.
---@return string
function TextLayout:plain_text() end

---The target of the `[link]` there.
---@param x number
---@param y number
---@return string|nil
function TextLayout:link_at(x, y) end

---@return integer
function TextLayout:line_count() end

---The last byte of the character that holds that byte. Both count from 1.
---@param index integer
---@return integer
function TextLayout:cluster_end(index) end


---A picture, or a rectangle of one.
---@class Image
local Image = {}

---@return integer, integer
function Image:size() end

---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return Image
function Image:region(x, y, width, height) end

---Of a sheet of equal frames, row by row from 1.
---@param index integer
---@param width integer
---@param height integer
---@return Image
function Image:frame(index, width, height) end

---Gives the picture new pixels, in every copy and region of it.
---@param bitmap Bitmap
function Image:replace(bitmap) end

---Replaces only the pixels from there on, and costs as much as those are many.
---@param x integer
---@param y integer
---@param bitmap Bitmap
function Image:update(x, y, bitmap) end

---All its frames of that size, each for that time.
---@param width integer
---@param height integer
---@param seconds number
---@param playback? Playback
---@return Animation
function Image:animation(width, height, seconds, playback) end


---A typeface.
---@class Font
local Font = {}

---For characters that it lacks.
---@param fallback Font
---@return Font
function Font:with_fallback(fallback) end


---GLSL, with values for its uniforms. The CPU renderer ignores it.
---@class Shader
local Shader = {}

---With uniforms of its own.
---@return Shader
function Shader:clone() end

---@param uniform string
---@param value number
function Shader:set(uniform, value) end

---For a vector, a matrix or an array.
---@param uniform string
---@param values number[]
function Shader:set_numbers(uniform, values) end

---@param uniform string
---@param color Color
function Shader:set_color(uniform, color) end

---@param uniform string
---@param image Image
---@param sampling? Sampling
function Shader:set_image(uniform, image, sampling) end


---Frames and their order.
---@class Animation
local Animation = {}

---This one once, and then that.
---@param next Animation
---@return Animation
function Animation:followed_by(next) end

---@return Playback
function Animation:playback() end

---The one that follows it.
---@return Animation|nil
function Animation:next() end

---@param playback Playback
---@return Animation
function Animation:with_playback(playback) end

---@return AnimationFrame[]
function Animation:frames() end


---The frames of an Aseprite file, an atlas, a GIF or a WebP.
---@class AnimationSheet
local AnimationSheet = {}

---Every frame, repeating.
---@return Animation
function AnimationSheet:all() end

---A tag of Aseprite's, or an animation of an atlas.
---@param name string
---@return Animation
function AnimationSheet:tag(name) end

---In the file's order.
---@return string[]
function AnimationSheet:tag_names() end

---A frame of an atlas, or what a slice cuts from the first frame that it is in.
---@param name string
---@return Image
function AnimationSheet:image(name) end

---That image's place in its frame, with its pivot and its borders.
---@param name string
---@return Slice
function AnimationSheet:slice(name) end

---In the file's order.
---@return string[]
function AnimationSheet:image_names() end

---From the lowest up. One in a group is `group/layer`.
---@return string[]
function AnimationSheet:layer_names() end

---Aseprite's: `sprite`, and by their names `layers`, `tags`, `slices` and `cels`.
---@return table
function AnimationSheet:user_data() end


---The main surface. Its pixels are those of its logical size, if it has one.
screen = {}

---The one that is shown: at first an empty one.
---@return Scene
function screen.scene() end

---@param scene Scene
---@param transition? Transition
function screen.set_scene(scene, transition) end

---By default the first.
---@param index? integer
---@return View
function screen.view(index) end

---That of the first view.
---@return Camera
function screen.camera() end

---@return integer
function screen.view_count() end

---In fractions of the surface.
---@param x number
---@param y number
---@param width number
---@param height number
---@return View
function screen.add_view(x, y, width, height) end

---@return integer, integer
function screen.size() end

---Zero on an axis fills the window along it.
---@param width integer
---@param height integer
---@param scaling? Scaling
function screen.set_logical_size(width, height, scaling) end

---@return boolean
function screen.fullscreen() end

---@param fullscreen boolean
function screen.set_fullscreen(fullscreen) end

---Whether the window is minimised, or the page's tab is out of sight.
---@return boolean
function screen.hidden() end

---With true, it is the time to save: a hidden page gets no more cycles, and may be closed.
---@param handler fun(value: boolean)
---@return Subscription
function screen.on_hidden_changed(handler) end

---The last frame, in the display's pixels. It differs between machines.
---@return Bitmap
function screen.capture() end

---Which one draws. It differs between machines.
---@return RendererInfo
function screen.renderer() end

---With the old one and the new.
---@param handler fun(scene: Scene, scene: Scene)
---@return Subscription
function screen.on_scene_changed(handler) end

---@param handler fun(view: View)
---@return Subscription
function screen.on_view_added(handler) end

---The view is good only for comparing.
---@param handler fun(view: View)
---@return Subscription
function screen.on_view_removed(handler) end

---@param handler fun(width: integer, height: integer)
---@return Subscription
function screen.on_resized(handler) end

---@param handler fun()
---@return Subscription
function screen.on_transition_completed(handler) end


---A rectangle of the screen, and the camera that fills it.
---@class View
local View = {}

---@return Camera
function View:camera() end

---Over the scene, in the view's pixels.
---@return Drawings
function View:drawings() end

---@return Effects
function View:effects() end

---On the screen.
---@return integer, integer, integer, integer
function View:target_rect() end

---In fractions of the surface.
---@param x number
---@param y number
---@param width number
---@param height number
function View:set_area(x, y, width, height) end

---@return Shader|nil
function View:shader() end

---@param shader? Shader
function View:set_shader(shader) end

---In the screen's pixels, from its top left corner. An empty table takes them away.
---@return Filters
function View:filters() end

---@param filters? Filters
function View:set_filters(filters) end

---From the screen's pixels.
---@param x number
---@param y number
---@return number, number
function View:to_world(x, y) end

---@param x number
---@param y number
---@return number, number
function View:to_screen(x, y) end

---The point of that layer which shows there, allowing for its origin and parallax.
---@param layer Layer
---@param x number
---@param y number
---@return number, number
function View:to_layer(layer, x, y) end

---@param handler fun(x: integer, y: integer, width: integer, height: integer)
---@return Subscription
function View:on_target_rect_changed(handler) end

---The cell that shows at that point of the screen.
---@param layer Layer
---@param x number
---@param y number
---@return integer, integer
function View:cell_at(layer, x, y) end

function View:remove() end


---Which part of the world a view shows.
---@class Camera
local Camera = {}

---The point at the centre of the view.
---@return number, number
function Camera:position() end

---@param x number
---@param y number
function Camera:set_position(x, y) end

---@return number
function Camera:zoom() end

---@param zoom number
function Camera:set_zoom(zoom) end

---Clockwise, so the world is seen to turn the other way.
---@return number
function Camera:rotation() end

---@param degrees number
function Camera:set_rotation(degrees) end

---Keeps that point of the world where it is.
---@param x number
---@param y number
---@param zoom number
function Camera:zoom_about(x, y, zoom) end

---At once.
---@param dx number
---@param dy number
function Camera:pan_by(dx, dy) end

---Stops following, and glides there.
---@param x number
---@param y number
---@param seconds number
function Camera:pan_to(x, y, seconds) end

---@return boolean
function Camera:panning() end

---@param sprite Sprite
---@param options? FollowOptions
function Camera:follow(sprite, options) end

function Camera:stop_following() end

---With no size, no limit; with no arguments, the scene's bounds.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function Camera:set_bounds(x, y, width, height) end

---@return PixelSnapping
function Camera:snapping() end

---@param snapping PixelSnapping
function Camera:set_snapping(snapping) end

---@param handler fun(value: number)
---@return Subscription
function Camera:on_zoom_changed(handler) end

---@return number, number, number, number
function Camera:visible_area() end


---What moves, fades or hides a whole view or layer.
---@class Effects
local Effects = {}

---@param transition? Transition
function Effects:show(transition) end

---It stays hidden until it is shown with the same effect.
---@param transition? Transition
function Effects:hide(transition) end

---@param options? ShakeOptions
function Effects:shake(options) end

---Covers it with a colour that fades away: by default white, in 0.15 seconds.
---@param color? Color
---@param seconds? number
function Effects:flash(color, seconds) end

function Effects:reset() end

---@return boolean
function Effects:running() end

---@param handler fun(effect: Effect)
---@return Subscription
function Effects:on_completed(handler) end


---The window or the page, and the desktop around it. A change takes effect a moment later.
window = {}

---@return string
function window.title() end

---@param title string
function window.set_title(title) end

---Up to 1024 pixels a side.
---@param image Image
function window.set_icon(image) end

---In the desktop's units, whatever the screen's logical size is.
---@return integer, integer
function window.size() end

---@param width integer
---@param height integer
function window.set_size(width, height) end

---@return boolean
function window.vsync() end

---@param vsync boolean
function window.set_vsync(vsync) end

---There is at least one.
---@return DisplayInfo[]
function window.displays() end

---Which of those the window is on.
---@return integer
function window.display() end

---@param index integer
function window.set_display(index) end

---@param shape Cursor
function window.set_cursor(shape) end

---Up to 128 pixels a side. That pixel of it is what points.
---@param image Image
---@param x number
---@param y number
function window.set_cursor_image(image, x, y) end

---The player's languages, such as `pt-BR`, with the best first. There may be none.
---@return string[]
function window.locales() end

---It must start with `https://`, `http://` or `mailto:`.
---@param url string
function window.open_url(url) end


---A level. It lasts while it is shown, is a collection's, or a script refers to it.
---@class Scene
local Scene = {}

---@param options? LayerOptions
---@return Layer
function Scene:add_layer(options) end

---@param name string
---@return Layer
function Scene:layer(name) end

---From back to front.
---@return Layer[]
function Scene:layers() end

---What Tiled calls an object. It is an error if there is none.
---@param name string
---@return Marker
function Scene:marker(name) end

---@param id integer
---@return Marker
function Scene:marker_with_id(id) end

---@return Marker[]
function Scene:markers() end

---@param marker? MarkerOptions
function Scene:add_marker(marker) end

---@param type string
---@return Marker[]
function Scene:markers_of_type(type) end

---@param name string
---@return Sprite
function Scene:sprite(name) end

---@param type string
---@return Sprite[]
function Scene:sprites_of_type(type) end

---Does `sprites[i]:set_position(xs[i], ys[i])` for each of a list of its sprites, in one call.
---@param sprites Sprite[]
---@param xs number[]
---@param ys number[]
function Scene:set_positions(sprites, xs, ys) end

---@param definition? TileDefinition
---@return integer
function Scene:define_tile(definition) end

---@param tile integer
---@return TileDefinition
function Scene:definition(tile) end

---With the id that Tiled shows.
---@param tileset string
---@param id integer
---@return integer
function Scene:tile(tileset, id) end

---@param type string
---@return integer
function Scene:tile_of_type(type) end

---The same tile, flipped and on hexagons turned so; with neither, plain.
---@param tile integer
---@param flip? Flip
---@param sixth_turns? integer
---@return integer
function Scene:flipped(tile, flip, sixth_turns) end

---Lights then shade all that shows a region of that picture. With nil, they no longer do.
---@param picture Image
---@param normals? Image
function Scene:set_normal_map(picture, normals) end

---For `paint_terrain`.
---@param set? TerrainSet
function Scene:add_terrain_set(set) end

---@return boolean
function Scene:animates_tiles() end

---@param animates boolean
function Scene:set_animates_tiles(animates) end

---Cameras stay inside.
---@return number, number, number, number
function Scene:bounds() end

---@param x number
---@param y number
---@param width number
---@param height number
function Scene:set_bounds(x, y, width, height) end

---@return Color
function Scene:background() end

---@param color Color
function Scene:set_background(color) end

---The path that it was loaded from.
---@return string
function Scene:map() end

---When a camera is centred here, parallax shifts no layer.
---@return number, number
function Scene:parallax_origin() end

---@param x number
---@param y number
function Scene:set_parallax_origin(x, y) end

---Tiled's class.
---@return string
function Scene:type() end

---@param type string
function Scene:set_type(type) end

---A copy.
---@return table
function Scene:properties() end

---@param properties table
function Scene:set_properties(properties) end

---@param handler fun(layer: Layer)
---@return Subscription
function Scene:on_layer_added(handler) end

---The layer is good only for comparing.
---@param handler fun(layer: Layer)
---@return Subscription
function Scene:on_layer_removed(handler) end

---@param handler fun(sprite: Sprite)
---@return Subscription
function Scene:on_sprite_created(handler) end

---@param handler fun()
---@return Subscription
function Scene:on_map_reloaded(handler) end

---A fixed shape or figure that acts as a tile does.
---@param shape Shape|Figure
---@param kind? ColliderKind
---@param group? string
---@param id? integer
function Scene:add_obstacle(shape, kind, group, id) end

---Those that were given that id, as a map's have the ids of their objects.
---@param id integer
function Scene:remove_obstacles(id) end

---Lets filters name a group that has no collider yet.
---@param name string
function Scene:add_group(name) end

---The first thing on the way.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param filter? QueryFilter
---@return RayHit|nil
function Scene:cast_ray(x, y, to_x, to_y, filter) end

---The polygon of all that can be seen from there. Those groups block the sight, or else all that is solid.
---@param x number
---@param y number
---@param range number
---@param groups? string[]
---@return Point[]
function Scene:visible_area(x, y, range, groups) end

---The same for a figure, which is measured from (x, y).
---@param figure? Figure
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param filter? QueryFilter
---@return RayHit|nil
function Scene:cast_figure(figure, x, y, to_x, to_y, filter) end

---The tiles, colliders, rigid shapes and obstacles in a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param filter? QueryFilter
---@return Collidee[]
function Scene:overlapping(x, y, width, height, filter) end

---The same for a figure in the world.
---@param figure? Figure
---@param filter? QueryFilter
---@return Collidee[]
function Scene:overlapping_figure(figure, filter) end

---Whether colliders, obstacles, rigid bodies and joints are outlined.
---@return boolean
function Scene:show_colliders() end

---@param show boolean
function Scene:set_show_colliders(show) end

---Each of two sprites is told.
---@param handler fun(contact: Contact)
---@return Subscription
function Scene:on_collision_entered(handler) end

---In each further step of a contact.
---@param handler fun(contact: Contact)
---@return Subscription
function Scene:on_collision_stayed(handler) end

---In the first step after a contact.
---@param handler fun(contact: Contact)
---@return Subscription
function Scene:on_collision_exited(handler) end

---A rigid body. It meets others and colliders, and the level once that has a body.
---@param options? RigidBodyOptions
---@return RigidBody
function Scene:add_body(options) end

---A fixed one of the solid tiles and obstacles, which follows their edits.
---@param material? RigidShape
---@return RigidBody
function Scene:add_level_body(material) end

---Ties two rigid bodies together.
---@param options? JointOptions
---@return Joint
function Scene:add_joint(options) end

---Its rigid bodies, from the oldest on.
---@return RigidBody[]
function Scene:bodies() end

---From the oldest on.
---@return Joint[]
function Scene:joints() end

---For rigid bodies.
---@return number, number
function Scene:gravity() end

---@param x number
---@param y number
function Scene:set_gravity(x, y) end

---Once for each pair of shapes of two rigid bodies.
---@param handler fun(contact: RigidContact)
---@return Subscription
function Scene:on_contact_began(handler) end

---When those two have parted.
---@param handler fun(contact: RigidContact)
---@return Subscription
function Scene:on_contact_ended(handler) end

---The joint is gone, and good only for comparing.
---@param handler fun(joint: Joint)
---@return Subscription
function Scene:on_joint_broke(handler) end


---One plane of a scene: tiles, sprites and drawings. Cells count from 0, as in Tiled.
---@class Layer
local Layer = {}

---@return boolean
function Layer:exists() end

function Layer:remove() end

---@return string
function Layer:name() end

---Tiled's class.
---@return string
function Layer:type() end

---A copy.
---@return table
function Layer:properties() end

---@param options? SpriteOptions
---@return Sprite
function Layer:add_sprite(options) end

---As they were added.
---@return Sprite[]
function Layer:sprites() end

---By their pictures.
---@param x number
---@param y number
---@return Sprite[]
function Layer:sprites_at(x, y) end

---@param x number
---@param y number
---@param width number
---@param height number
---@return Sprite[]
function Layer:sprites_in(x, y, width, height) end

---@return Drawings
function Layer:drawings() end

---@return Effects
function Layer:effects() end

---0 for none.
---@param column integer
---@param row integer
---@return integer
function Layer:tile(column, row) end

---@param column integer
---@param row integer
---@param tile integer
function Layer:set_tile(column, row, tile) end

---White unless it has been set.
---@param column integer
---@param row integer
---@return Color
function Layer:cell_tint(column, row) end

---Multiplies the colours of whichever tile is in that cell.
---@param column integer
---@param row integer
---@param color Color
function Layer:set_cell_tint(column, row, color) end

---The first column and row, and how many of each.
---@return integer, integer, integer, integer
function Layer:used_cells() end

---@return integer, integer
function Layer:cell_size() end

---@return Projection
function Layer:projection() end

---Which lines are shifted.
---@return Stagger
function Layer:stagger() end

---@param grid? GridOptions
function Layer:set_grid(grid) end

---The upright box around it.
---@param column integer
---@param row integer
---@return number, number, number, number
function Layer:cell_bounds(column, row) end

---Its corners, clockwise.
---@param column integer
---@param row integer
---@return Point[]
function Layer:cell_outline(column, row) end

---Where the bottom left corner of its tile's picture goes.
---@param column integer
---@param row integer
---@return number, number
function Layer:tile_anchor(column, row) end

---@param x number
---@param y number
---@return integer, integer
function Layer:cell_at(x, y) end

---@param column integer
---@param row integer
---@return number, number
function Layer:cell_center(column, row) end

---@param column integer
---@param row integer
---@param diagonals? boolean
---@return Cell[]
function Layer:neighbors(column, row, diagonals) end

---As Tiled's terrain brush does.
---@param column integer
---@param row integer
---@param set string
---@param terrain string
function Layer:paint_terrain(column, row, set, terrain) end

---@param column integer
---@param row integer
---@return CollisionShape[]
function Layer:collision_shapes(column, row) end

---Its frames must be tiles.
---@param column integer
---@param row integer
---@return Animator
function Layer:animator(column, row) end

---The cells of the cheapest way, with both ends. Empty if there is none. It avoids solid cells, unless `cost` decides.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@param options? PathOptions
---@return Cell[]
function Layer:find_path(column, row, to_column, to_row, options) end

---The same, spread over fixed steps, by default 4096 cells in each.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@param done fun(result: PathResult)
---@param options? PathOptions
---@param cells_per_step? integer
---@return Subscription
function Layer:find_path_later(column, row, to_column, to_row, done, options, cells_per_step) end

---A smoothed path of points, for `follow_path`. Empty if there is none.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param options? PathOptions
---@return Point[]
function Layer:find_route(x, y, to_x, to_y, options) end

---Whether there is any way, without searching for it.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@param walker? Walker
---@return boolean
function Layer:connected(column, row, to_column, to_row, walker) end

---Which way to go, with a length of 1, or 0, 0. All who ask for one goal share a flow field.
---@param x number
---@param y number
---@param goal_x number
---@param goal_y number
---@param walker? Walker
---@return number, number
function Layer:direction_to(x, y, goal_x, goal_y, walker) end

---The cells that cost no more to reach, cheapest first.
---@param column integer
---@param row integer
---@param budget number
---@param options? PathOptions
---@return Reach[]
function Layer:reachable(column, row, budget, options) end

---In steps across edges, whatever is in the way.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@return integer
function Layer:distance(column, row, to_column, to_row) end

---Its members find their way by this layer's cells.
---@param options? CrowdOptions
---@return Crowd
function Layer:add_crowd(options) end

---@return boolean
function Layer:visible() end

---@param visible boolean
function Layer:set_visible(visible) end

---@return integer
function Layer:z_order() end

---@param z_order integer
function Layer:set_z_order(z_order) end

---@return number, number
function Layer:origin() end

---@param x number
---@param y number
function Layer:set_origin(x, y) end

---@return number, number
function Layer:parallax() end

---@param x number
---@param y number
function Layer:set_parallax(x, y) end

---@return number
function Layer:opacity() end

---@param opacity number
function Layer:set_opacity(opacity) end

---@return Color
function Layer:tint() end

---@param color Color
function Layer:set_tint(color) end

---@return BlendMode
function Layer:blend_mode() end

---@param mode BlendMode
function Layer:set_blend_mode(mode) end

---In its own coordinates. An empty table takes them away.
---@return Filters
function Layer:filters() end

---@param filters? Filters
function Layer:set_filters(filters) end

---Makes it a map of light for the layers below.
---@return Color|nil
function Layer:ambient_light() end

---@param color? Color
function Layer:set_ambient_light(color) end

---With `by_foot`, what stands lower covers what stands higher.
---@return Sorting
function Layer:sorting() end

---@param sorting Sorting
function Layer:set_sorting(sorting) end

---@return integer, integer
function Layer:wrapping() end

---@param columns integer
---@param rows integer
function Layer:set_wrapping(columns, rows) end

---@return boolean
function Layer:collides() end

---@param collides boolean
function Layer:set_collides(collides) end

---@return Backdrop
function Layer:backdrop() end

---@param backdrop? Backdrop
function Layer:set_backdrop(backdrop) end

---@return Shader|nil
function Layer:shader() end

---@param shader? Shader
function Layer:set_shader(shader) end

---@return boolean
function Layer:show_grid_lines() end

---@param show boolean
function Layer:set_show_grid_lines(show) end

---@return boolean
function Layer:show_collision_boxes() end

---@param show boolean
function Layer:set_show_collision_boxes(show) end

---@param handler fun()
---@return Subscription
function Layer:on_grid_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_visible_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_wrapping_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_show_grid_lines_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_show_collision_boxes_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_z_order_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_parallax_changed(handler) end

---@param handler fun()
---@return Subscription
function Layer:on_origin_changed(handler) end

---Before it or its scene goes.
---@param handler fun()
---@return Subscription
function Layer:on_disposing(handler) end


---An image that moves freely in a layer.
---@class Sprite
local Sprite = {}

---@return boolean
function Sprite:exists() end

function Sprite:remove() end

---At the end of this step.
function Sprite:remove_later() end

---@param handler fun()
---@return Subscription
function Sprite:on_disposing(handler) end

---@return Sprite
function Sprite:clone() end

---@return Layer
function Sprite:layer() end

---@return string
function Sprite:name() end

---@param name string
function Sprite:set_name(name) end

---@return string
function Sprite:type() end

---@param type string
function Sprite:set_type(type) end

---A copy of its data, which a save holds.
---@return table
function Sprite:properties() end

---@param properties table
function Sprite:set_properties(properties) end

---A child moves, turns and goes with it.
---@return Sprite|nil
function Sprite:parent() end

---@param parent? Sprite
function Sprite:set_parent(parent) end

---@return Sprite[]
function Sprite:children() end

---In a fixed step, frames show it gliding there.
---@return number, number
function Sprite:position() end

---@param x number
---@param y number
function Sprite:set_position(x, y) end

---The same from where it is. Only a velocity is stopped by colliders.
---@param dx number
---@param dy number
function Sprite:move_by(dx, dy) end

---Without gliding.
---@param x number
---@param y number
function Sprite:teleport(x, y) end

---@return number, number
function Sprite:drawn_position() end

---In pixels a second.
---@return number, number
function Sprite:velocity() end

---@param x number
---@param y number
function Sprite:set_velocity(x, y) end

---Gravity, damping and top speeds.
---@return Motion
function Sprite:motion() end

---@param motion? Motion
function Sprite:set_motion(motion) end

---A scripted movement, as are the next three.
---@param x number
---@param y number
---@param seconds number
---@param easing? Easing
function Sprite:move_to(x, y, seconds, easing) end

---@param x number
---@param y number
---@param speed number
function Sprite:move_toward(x, y, speed) end

---@param points Point[]
---@param speed number
---@param playback? Playback
function Sprite:follow_path(points, speed, playback) end

---@param target Sprite
---@param options? PursuitOptions
function Sprite:follow(target, options) end

---@return boolean
function Sprite:scripted_movement_running() end

function Sprite:stop_scripted_movement() end

---@param handler fun()
---@return Subscription
function Sprite:on_scripted_movement_started(handler) end

---With true if it has arrived.
---@param handler fun(value: boolean)
---@return Subscription
function Sprite:on_scripted_movement_stopped(handler) end

---@param handler fun()
---@return Subscription
function Sprite:on_moved(handler) end

---The one of that name, or else the one that has none.
---@param name? string
---@return Collider|nil
function Sprite:collider(name) end

---All of them.
---@return Collider[]
function Sprite:colliders() end

---Adds it, or replaces the one of its name.
---@param collider? Collider
function Sprite:set_collider(collider) end

---The one of that name, or else all.
---@param name? string
function Sprite:remove_collider(name) end

---Whether it was pressed against one in the last step.
---@return boolean
function Sprite:touches_floor() end

---@return boolean
function Sprite:touches_ceiling() end

---@return boolean
function Sprite:touches_wall() end

----1 for left, 1 for right, or 0.
---@return integer
function Sprite:wall_side() end

---The one-way platform that it stands on.
function Sprite:drop_through() end

---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_collision_entered(handler) end

---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_collision_stayed(handler) end

---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_collision_exited(handler) end

---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_crushed(handler) end

---A rigid body that moves and turns it.
---@return RigidBody|nil
function Sprite:body() end

---@param body? RigidBody
function Sprite:set_body(body) end

---Setting it stops its animator.
---@return Image|nil
function Sprite:image() end

---@param image Image
function Sprite:set_image(image) end

---Unless that one is playing.
---@param animation Animation
function Sprite:play(animation) end

---@return Animator
function Sprite:animator() end

---@return boolean
function Sprite:visible() end

---@param visible boolean
function Sprite:set_visible(visible) end

---The point of its image that stands on its position; by default its feet.
---@return number, number
function Sprite:anchor() end

---@param x number
---@param y number
function Sprite:set_anchor(x, y) end

---@return number, number
function Sprite:scale() end

---@param x number
---@param y number
function Sprite:set_scale(x, y) end

---Clockwise.
---@return number
function Sprite:rotation() end

---@param degrees number
function Sprite:set_rotation(degrees) end

---@return Flip
function Sprite:flip() end

---@param flip? Flip
function Sprite:set_flip(flip) end

---@return Color
function Sprite:tint() end

---@param color Color
function Sprite:set_tint(color) end

---From 0 to 1.
---@return number
function Sprite:opacity() end

---@param opacity number
function Sprite:set_opacity(opacity) end

---Within its layer, a higher one covers a lower one. Tiles have 0.
---@return integer
function Sprite:z_order() end

---@param z_order integer
function Sprite:set_z_order(z_order) end

---In the pixels of its image. An empty table takes them away.
---@return Filters
function Sprite:filters() end

---@param filters? Filters
function Sprite:set_filters(filters) end

---Covers it with a colour that fades away: by default white, in 0.15 seconds.
---@param color? Color
---@param seconds? number
function Sprite:flash(color, seconds) end

---@return Sampling
function Sprite:sampling() end

---@param sampling Sampling
function Sprite:set_sampling(sampling) end

---@return BlendMode
function Sprite:blend_mode() end

---@param mode BlendMode
function Sprite:set_blend_mode(mode) end

---@return Shader|nil
function Sprite:shader() end

---@param shader? Shader
function Sprite:set_shader(shader) end

---@return number, number
function Sprite:size() end

---@return number, number, number, number
function Sprite:bounds() end

---@param width number
---@param height number
---@param seconds number
---@param easing? Easing
function Sprite:resize_to(width, height, seconds, easing) end

---@param options? PulseOptions
function Sprite:pulse(options) end

function Sprite:stop_resizing() end

---@param handler fun()
---@return Subscription
function Sprite:on_resize_complete(handler) end


---What plays animations on a sprite or a cell.
---@class Animator
local Animator = {}

---Unless that one is playing.
---@param animation Animation
function Animator:play(animation) end

---@param animation Animation
function Animator:restart(animation) end

function Animator:stop() end

---@return boolean
function Animator:playing() end

---The one that is playing, or last played.
---@return Animation|nil
function Animator:animation() end

---From 1.
---@return integer
function Animator:frame() end

---Shows that frame from its start, without an event.
---@param frame integer
function Animator:set_frame(frame) end

---@return number
function Animator:speed() end

---@param speed number
function Animator:set_speed(speed) end

---@param handler fun()
---@return Subscription
function Animator:on_started(handler) end

---With the frame that it has moved on to.
---@param handler fun(value: integer)
---@return Subscription
function Animator:on_cycled(handler) end

---With each of a frame's events, when it comes to that frame.
---@param handler fun(value: string)
---@return Subscription
function Animator:on_frame_event(handler) end

---That of the frame that shows, where the sprite has it in its layer.
---@param name string
---@return Slice|nil
function Animator:slice(name) end

---@param handler fun()
---@return Subscription
function Animator:on_stopped(handler) end


---A body with mass, which Box2D moves.
---@class RigidBody
local RigidBody = {}

---@return boolean
function RigidBody:exists() end

function RigidBody:remove() end

---The one that it moves.
---@return Sprite|nil
function RigidBody:sprite() end

---A copy of what the game has given it.
---@return table
function RigidBody:properties() end

---@param properties table
function RigidBody:set_properties(properties) end

---Whether it is fixed, moves by its velocity alone, or is dynamic.
---@return BodyKind
function RigidBody:kind() end

---@param kind BodyKind
function RigidBody:set_kind(kind) end

---One that is not stands still, and meets nothing.
---@return boolean
function RigidBody:enabled() end

---@param enabled boolean
function RigidBody:set_enabled(enabled) end

---New ones give it a new mass.
---@return RigidShape[]
function RigidBody:shapes() end

---@param shapes RigidShape[]
function RigidBody:set_shapes(shapes) end

---@return number, number
function RigidBody:position() end

---@return number
function RigidBody:rotation() end

---@param x number
---@param y number
---@param degrees number
function RigidBody:set_pose(x, y, degrees) end

---@return number, number
function RigidBody:velocity() end

---@param x number
---@param y number
function RigidBody:set_velocity(x, y) end

---In each second.
---@return number
function RigidBody:spin() end

---@param degrees number
function RigidBody:set_spin(degrees) end

---@return number
function RigidBody:mass() end

---For the next step; by default at its centre.
---@param x number
---@param y number
---@param at_x? number
---@param at_y? number
function RigidBody:apply_force(x, y, at_x, at_y) end

---@param x number
---@param y number
---@param at_x? number
---@param at_y? number
function RigidBody:apply_impulse(x, y, at_x, at_y) end

---@param torque number
function RigidBody:apply_torque(torque) end

---When one of its shapes meets anything.
---@param handler fun(contact: Contact)
---@return Subscription
function RigidBody:on_collision_entered(handler) end

---In each further step of that contact.
---@param handler fun(contact: Contact)
---@return Subscription
function RigidBody:on_collision_stayed(handler) end

---In the first step after it.
---@param handler fun(contact: Contact)
---@return Subscription
function RigidBody:on_collision_exited(handler) end


---What ties two rigid bodies together.
---@class Joint
local Joint = {}

---@return boolean
function Joint:exists() end

function Joint:remove() end

---@param speed number
function Joint:set_motor_speed(speed) end

---Where a joint of the kind `drag` pulls to, in the world.
---@param x number
---@param y number
function Joint:set_target(x, y) end

---What it did to its second body in the last step, in kilograms and pixels a second squared.
---@return number, number
function Joint:force() end

---The same for turning, with one more factor of pixels.
---@return number
function Joint:torque() end


---Sprites that the engine steers: they go to one goal, round walls, and keep apart.
---@class Crowd
local Crowd = {}

---False once it or its layer is gone.
---@return boolean
function Crowd:exists() end

---Its members stay, and stand still.
function Crowd:remove() end

---The sprite needs a collider. `pace` multiplies the crowd's speed for it.
---@param sprite Sprite
---@param pace? number
function Crowd:add(sprite, pace) end

---It is a member no more, and stands still.
---@param sprite Sprite
function Crowd:release(sprite) end

---From the oldest sprite on.
---@return Sprite[]
function Crowd:members() end

---Until that sprite is removed.
---@param target Sprite
function Crowd:chase(target) end

---A point in the world.
---@param x number
---@param y number
function Crowd:head_for(x, y) end

---Without a goal, members only keep apart.
function Crowd:stop() end

---Its speed and its distances.
---@return CrowdOptions
function Crowd:options() end

---@param options? CrowdOptions
function Crowd:set_options(options) end


---Maths for vectors, each of which is two numbers. Angles are in degrees, clockwise on the screen.
vec2 = {}

---How long it is.
---@param x number
---@param y number
---@return number
function vec2.length(x, y) end

---Its length times itself.
---@param x number
---@param y number
---@return number
function vec2.length_squared(x, y) end

---Between two points.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.distance_to(x, y, other_x, other_y) end

---Positive if the two point the same way, and 0 at right angles.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.dot(x, y, other_x, other_y) end

---Positive if the other points clockwise of it, and 0 if they are parallel.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.cross(x, y, other_x, other_y) end

---The same direction with a length of 1. Zero stays zero.
---@param x number
---@param y number
---@return number, number
function vec2.normalized(x, y) end

---The same direction, and no longer than that.
---@param x number
---@param y number
---@param longest number
---@return number, number
function vec2.limited(x, y, longest) end

---That much closer to the target, and never beyond it.
---@param x number
---@param y number
---@param target_x number
---@param target_y number
---@param distance number
---@return number, number
function vec2.moved_toward(x, y, target_x, target_y, distance) end

---The point that much of the way, from 0 to 1.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param amount number
---@return number, number
function vec2.lerp(x, y, to_x, to_y, amount) end

---The vector of length 1 that points that way. 0 is to the right, and 90 is down.
---@param degrees number
---@return number, number
function vec2.from_angle(degrees) end

---Which way it points, from -180 to 180.
---@param x number
---@param y number
---@return number
function vec2.angle(x, y) end

---The shorter turn from its direction to the other's.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.angle_to(x, y, other_x, other_y) end

---Turned clockwise.
---@param x number
---@param y number
---@param degrees number
---@return number, number
function vec2.rotated(x, y, degrees) end

---Turned clockwise by a quarter.
---@param x number
---@param y number
---@return number, number
function vec2.perpendicular(x, y) end

---Its part along another vector.
---@param x number
---@param y number
---@param along_x number
---@param along_y number
---@return number, number
function vec2.projected(x, y, along_x, along_y) end

---Many points along a smooth curve through those few, as for `follow_path`.
---@param points Point[]
---@param closed? boolean
---@return Point[]
function vec2.spline(points, closed) end

---Points along a path that is written as in SVG.
---@param path string
---@return Point[]
function vec2.path_points(path) end

---As it bounces off a surface with that normal.
---@param x number
---@param y number
---@param normal_x number
---@param normal_y number
---@return number, number
function vec2.reflected(x, y, normal_x, normal_y) end


---Those of a layer, a view or a composite. Each is drawn until it is removed.
---@class Drawings
local Drawings = {}

---With one of `rect`, `radius`, `capsule`, `ellipse`, `polygon`, `polyline` and `path`.
---@param shape? ShapeOptions
---@param options? DrawingOptions
---@return ShapeDrawing
function Drawings:add_shape(shape, options) end

---@param image? ImageOptions
---@param options? DrawingOptions
---@return ImageDrawing
function Drawings:add_image(image, options) end

---Triangles. Its `indices` count from 1.
---@param mesh? Mesh
---@param options? DrawingOptions
---@return MeshDrawing
function Drawings:add_mesh(mesh, options) end

---With `points`; or with `trail`, the seconds for which it shows where it has been.
---@param rope? RopeOptions
---@param options? DrawingOptions
---@return Rope
function Drawings:add_rope(rope, options) end

---@param text? TextOptions
---@param options? DrawingOptions
---@return TextBlock
function Drawings:add_text(text, options) end

---@param light? LightOptions
---@param options? DrawingOptions
---@return Light
function Drawings:add_light(light, options) end

---@param particles? ParticleOptions
---@param options? DrawingOptions
---@return ParticleEmitter
function Drawings:add_emitter(particles, options) end

---@param options? DrawingOptions
---@return Composite
function Drawings:add_composite(options) end

---@return integer
function Drawings:size() end

function Drawings:clear() end


---What all drawings have.
---@class Drawing
local Drawing = {}

---@return boolean
function Drawing:exists() end

function Drawing:remove() end

---@param seconds number
function Drawing:remove_after(seconds) end

---@return number, number
function Drawing:position() end

---@param x number
---@param y number
function Drawing:set_position(x, y) end

---@return number, number
function Drawing:scale() end

---@param x number
---@param y number
function Drawing:set_scale(x, y) end

---@return number
function Drawing:rotation() end

---@param degrees number
function Drawing:set_rotation(degrees) end

---@return integer
function Drawing:z_order() end

---@param z_order integer
function Drawing:set_z_order(z_order) end

---@return boolean
function Drawing:visible() end

---@param visible boolean
function Drawing:set_visible(visible) end

---@return number
function Drawing:opacity() end

---@param opacity number
function Drawing:set_opacity(opacity) end

---While it still exists.
---@param handler fun()
---@return Subscription
function Drawing:on_disposing(handler) end

---@param opacity number
---@param seconds number
function Drawing:fade_to(opacity, seconds) end

---@param handler fun()
---@return Subscription
function Drawing:on_fade_to_completed(handler) end


---A rectangle, a circle, an ellipse, a polygon, a line or a path.
---@class ShapeDrawing: Drawing
local ShapeDrawing = {}

---@param shape? ShapeOptions
function ShapeDrawing:set_options(shape) end


---An image at any size.
---@class ImageDrawing: Drawing
local ImageDrawing = {}

---@return ImageOptions
function ImageDrawing:options() end

---@param image? ImageOptions
function ImageDrawing:set_options(image) end


---Triangles.
---@class MeshDrawing: Drawing
local MeshDrawing = {}

---Gives it others.
---@param mesh? Mesh
function MeshDrawing:set_mesh(mesh) end


---A picture that is bent along points, or that trails behind what it is attached to.
---@class Rope: Drawing
local Rope = {}

---A trail can only be given none, which starts it anew.
---@return Point[]
function Rope:points() end

---@param points Point[]
function Rope:set_points(points) end

---Its picture, width and colour.
---@return RopeStyle
function Rope:style() end

---@param style? RopeStyle
function Rope:set_style(style) end


---In a layer with an ambient light, it lights the layers below.
---@class Light: Drawing
local Light = {}

---@return LightOptions
function Light:options() end

---@param light? LightOptions
function Light:set_options(light) end


---Drawings that move, fade and go as one.
---@class Composite: Drawing
local Composite = {}

---@return Drawings
function Composite:drawings() end


---Text that can be revealed bit by bit.
---@class TextBlock: Drawing
local TextBlock = {}

---@return string
function TextBlock:text() end

---@param text string
function TextBlock:set_text(text) end

---@return TextStyle
function TextBlock:style() end

---@param style? TextStyle
function TextBlock:set_style(style) end

---@return number, number
function TextBlock:size() end

---The target of the `[link]` there, from the drawing's position.
---@param x number
---@param y number
---@return string|nil
function TextBlock:link_at(x, y) end

---@param options? RevealOptions
function TextBlock:reveal(options) end

---@return boolean
function TextBlock:revealing() end

function TextBlock:finish_reveal() end

---With all that shows so far.
---@param handler fun(value: string)
---@return Subscription
function TextBlock:on_text_revealed(handler) end

---With the name of each `[event=name]` that a reveal comes to.
---@param handler fun(value: string)
---@return Subscription
function TextBlock:on_text_event(handler) end

---@param handler fun(value: string)
---@return Subscription
function TextBlock:on_text_reveal_complete(handler) end


---A source of particles.
---@class ParticleEmitter: Drawing
local ParticleEmitter = {}

---@param particles? ParticleOptions
function ParticleEmitter:set_options(particles) end

---@param per_second number
function ParticleEmitter:set_rate(per_second) end

---@param count integer
function ParticleEmitter:burst(count) end

---@return integer
function ParticleEmitter:count() end

function ParticleEmitter:clear() end


---Render targets.
target = {}

---The picture that `draw` makes on a transparent canvas. The GL renderer keeps it on the GPU.
---@param width integer
---@param height integer
---@param draw fun(canvas: Canvas)
---@return Image
function target.draw(width, height, draw) end


---What `render` and `target.draw` draw on. Later drawing covers earlier.
---@class Canvas
local Canvas = {}

---The scene on the screen, or only some of its layers.
---@param view View
---@param parts? ViewParts
function Canvas:draw_view(view, parts) end

---@param image Image
---@param placement? ImagePlacement
---@param shader? Shader
function Canvas:draw_image(image, placement, shader) end

---Draws it once for each pair of numbers in the two lists. They are added to the placement's position.
---@param image Image
---@param xs number[]
---@param ys number[]
---@param placement? ImagePlacement
function Canvas:draw_images(image, xs, ys, placement) end

---The corners within those borders keep their size.
---@param image Image
---@param left integer
---@param top integer
---@param right integer
---@param bottom integer
---@param x number
---@param y number
---@param width number
---@param height number
---@param tint? Color
function Canvas:draw_nine_slice(image, left, top, right, bottom, x, y, width, height, tint) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color Color
function Canvas:fill_rect(x, y, width, height, color) end

---@param shape? ShapeOptions
function Canvas:draw_shape(shape) end

---Triangles. Its `indices` count from 1.
---@param mesh? Mesh
---@param tint? Color
function Canvas:draw_mesh(mesh, tint) end

---A picture that is bent along the points.
---@param points Point[]
---@param style? RopeStyle
function Canvas:draw_rope(points, style) end

---@param text string
---@param x number
---@param y number
---@param style? TextStyle
function Canvas:draw_text(text, x, y, style) end

---With `bytes`, only the characters in so many at its start. `time` moves `[wave]` and `[shake]`.
---@param layout TextLayout
---@param x number
---@param y number
---@param tint? Color
---@param bytes? integer
---@param time? number
function Canvas:draw_text_layout(layout, x, y, tint, bytes, time) end

---@return integer, integer
function Canvas:size() end

---The pixels that drawing can reach.
---@return integer, integer, integer, integer
function Canvas:clip() end

---What `draw` draws becomes one picture, with those filters, that shader and that tint.
---@param options? GroupOptions
---@param draw fun()
function Canvas:group(options, draw) end

---Undoes afterwards what `draw` does with the rest below.
---@param draw fun()
function Canvas:saved(draw) end

---@param dx number
---@param dy number
function Canvas:translate(dx, dy) end

---@param x number
---@param y number
function Canvas:scale(x, y) end

---@param degrees number
function Canvas:rotate(degrees) end

---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:clip_to(x, y, width, height) end

---@param transform? Transform
function Canvas:apply(transform) end

---From what is drawn next to the pixels of the frame.
---@return Transform
function Canvas:transform() end

---@param transform? Transform
function Canvas:set_transform(transform) end

---@return BlendMode
function Canvas:blend_mode() end

---@param mode BlendMode
function Canvas:set_blend_mode(mode) end


---The first player's actions, from tethys.json or from here. The vector `move` is there from the start.
input = {}

---@param button string
---@return boolean
function input.held(button) end

---Since the step before in `fixed_update`, and since the cycle before elsewhere.
---@param button string
---@return boolean
function input.pressed(button) end

---@param button string
---@return boolean
function input.released(button) end

---From -1 to 1.
---@param name string
---@return number
function input.axis(name) end

---No longer than 1, with y down.
---@param name string
---@return number, number
function input.vector(name) end

---Such as `{"space", "mouse_left", "pad_south"}`.
---@param name string
---@param controls string[]
function input.add_button(name, controls) end

---@param name string
---@param bindings? AxisBindings
function input.add_axis(name, bindings) end

---@param name string
---@param bindings? VectorBindings
function input.add_vector(name, bindings) end

---@return string[]
function input.button_names() end

---@param button string
---@return string[]
function input.bindings(button) end

---What to call it on the screen: for a key, what the player's layout prints on it.
---@param control string
---@return string
function input.label(control) end

---What to press for that action on the device in use.
---@param button string
---@return string
function input.prompt(button) end

---That on which the player has last pressed something.
---@return InputDevice
function input.device_in_use() end

---The player's choice, which is kept.
---@param button string
---@param controls string[]
function input.rebind(button, controls) end

function input.reset_bindings() end

---Gives it the next control that is pressed.
---@param handler fun(value: string)
---@return Subscription
function input.capture_control(handler) end

---From 1 to 8.
---@param slot integer
---@return Gamepad
function input.gamepad(slot) end

---With its slot, and true if it has been plugged in.
---@param handler fun(value: integer, value: boolean)
---@return Subscription
function input.on_gamepad_changed(handler) end

---With the slot, the button, and true for a repeat.
---@param handler fun(value: integer, value: string, value: boolean)
---@return Subscription
function input.on_gamepad_button(handler) end

---It gets actions before older receivers and scripts, and keeps a press from them by returning true.
---@param receiver (fun(value: string, action: KeyAction): boolean|nil)
---@param options? FocusOptions
---@return Subscription
function input.acquire_focus(receiver, options) end

---Whether the window has the keyboard.
---@return boolean
function input.focused() end

---@param handler fun(value: boolean)
---@return Subscription
function input.on_focus_changed(handler) end

---From 1 to 8. On one machine, asking for any but the first [shares the devices out](players.md).
---@param number integer
---@return Player
function input.player(number) end

---How many the game has room for.
---@return integer
function input.player_count() end

---With a player's number, and true if they have joined or false if they have dropped out.
---@param handler fun(value: integer, value: boolean)
---@return Subscription
function input.on_player_changed(handler) end

---For each `net.send`: with its player's number, its id and its table.
---@param handler fun(value: integer, value: string, value: table)
---@return Subscription
function input.on_command(handler) end


---One player's own actions, at this machine or at another.
---@class Player
local Player = {}

---From 1.
---@return integer
function Player:number() end

---Whether they have joined, and not dropped out since.
---@return boolean
function Player:present() end

---What they have called themselves online. Otherwise it is empty.
---@return string
function Player:name() end

---As `input.held`.
---@param button string
---@return boolean
function Player:held(button) end

---As `input.pressed`.
---@param button string
---@return boolean
function Player:pressed(button) end

---As `input.released`.
---@param button string
---@return boolean
function Player:released(button) end

---From -1 to 1.
---@param name string
---@return number
function Player:axis(name) end

---No longer than 1, with y down.
---@param name string
---@return number, number
function Player:vector(name) end

---Shakes the gamepad that they hold, with each motor from 0 to 1.
---@param low number
---@param high number
---@param seconds number
function Player:rumble(low, high, seconds) end


---Keys by their place, such as `space`, `a` and `f3`. Widgets hide nothing from it.
keyboard = {}

---@param key string
---@return boolean
function keyboard.held(key) end

---@param key string
---@return boolean
function keyboard.pressed(key) end

---@param key string
---@return boolean
function keyboard.released(key) end

---For each press, repeat and release.
---@param handler fun(value: string, action: KeyAction)
---@return Subscription
function keyboard.on_key(handler) end

----1, 0 or 1, by which of the two keys are held.
---@param negative string
---@param positive string
---@return number
function keyboard.axis(negative, positive) end

---@return Modifiers
function keyboard.modifiers() end

---The code point on that key in the player's layout, in lower case, or 0.
---@param key string
---@return integer
function keyboard.symbol(key) end

---The key that has that code point.
---@param symbol integer
---@return string|nil
function keyboard.key_for(symbol) end

---@param handler fun()
---@return Subscription
function keyboard.on_layout_changed(handler) end

---Also for what an input method is still composing.
---@param handler fun(event: TextEvent)
---@return Subscription
function keyboard.on_text_input(handler) end

---An input method shows its suggestions beside that caret.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function keyboard.start_text_input(x, y, width, height) end

function keyboard.stop_text_input() end

---Between those two.
---@return string
function keyboard.typed() end

---@param text string
function keyboard.copy_to_clipboard(text) end

---Gives it the clipboard's text, once, in a later cycle.
---@param handler fun(value: string)
---@return Subscription
function keyboard.read_clipboard(handler) end


---One player's slot. Its buttons are such as `south`, `start` and `left_trigger`.
---@class Gamepad
local Gamepad = {}

---@return boolean
function Gamepad:connected() end

---@return string
function Gamepad:name() end

---@param button string
---@return boolean
function Gamepad:held(button) end

---@param button string
---@return boolean
function Gamepad:pressed(button) end

---@param button string
---@return boolean
function Gamepad:released(button) end

---From 0 to 1.
---@param button string
---@return number
function Gamepad:value(button) end

---@return number, number
function Gamepad:left_stick() end

---@return number, number
function Gamepad:right_stick() end

---@param low number
---@param high number
---@param seconds number
function Gamepad:rumble(low, high, seconds) end


---In the screen's pixels. Its buttons are `left`, `middle`, `right`, `back` and `forward`.
mouse = {}

---@return number, number
function mouse.position() end

---In the view that it is over.
---@return number, number
function mouse.world_position() end

---From the top left corner of that view.
---@return number, number
function mouse.view_position() end

---Of the view that it is over.
---@return integer|nil
function mouse.view_index() end

---For each button, turn of the wheel and movement.
---@param handler fun(event: MouseEvent)
---@return Subscription
function mouse.on_event(handler) end

---@return number, number
function mouse.movement() end

---@return number, number
function mouse.wheel() end

---@param button string
---@return boolean
function mouse.held(button) end

---@param button string
---@return boolean
function mouse.pressed(button) end

---@param button string
---@return boolean
function mouse.released(button) end

---@return boolean
function mouse.captured() end

---@param captured boolean
function mouse.set_captured(captured) end


---Fingers, in the screen's pixels.
touch = {}

---@return TouchPoint[]
function touch.contacts() end

---What counts as a tap and a swipe.
---@return GestureLimits
function touch.limits() end

---@param limits? GestureLimits
function touch.set_limits(limits) end

---@param handler fun(point: TouchPoint)
---@return Subscription
function touch.on_began(handler) end

---@param handler fun(point: TouchPoint)
---@return Subscription
function touch.on_moved(handler) end

---@param handler fun(point: TouchPoint)
---@return Subscription
function touch.on_ended(handler) end

---@param handler fun(tap: Tap)
---@return Subscription
function touch.on_tapped(handler) end

---@param handler fun(swipe: Swipe)
---@return Subscription
function touch.on_swiped(handler) end

---@param handler fun(pinch: Pinch)
---@return Subscription
function touch.on_pinch_updated(handler) end


---WAV, Ogg Vorbis, Opus, FLAC and MP3 files.
audio = {}

---Decoded once, and shared.
---@param path string
---@return Sound
function audio.sound(path) end

---Decoded as it plays.
---@param path string
---@return Sound
function audio.music(path) end

---A sound from numbers between -1 and 1. It stays until its `dispose` is called.
---@param key string
---@param samples number[]
---@param sample_rate integer
---@param channels? integer
---@return Sound
function audio.add(key, samples, sample_rate, channels) end

---Short for `sound(path):play(options)`.
---@param path string
---@param options? PlayOptions
---@return Voice
function audio.play(path, options) end

---@param name string
---@return SoundGroup
function audio.group(name) end

---It acts on every voice.
---@return SoundGroup
function audio.master() end

---Where voices with a location are heard from. Nil, as at first, for the main camera's centre.
---@return Point|nil
function audio.listener() end

---In the world. With nothing, it follows the camera again.
---@param x? number
---@param y? number
function audio.set_listener(x, y) end

---@return integer
function audio.voice_limit() end

---@param limit integer
function audio.set_voice_limit(limit) end

---@return integer
function audio.voice_count() end

---Its name, or an empty string. It differs in a replay.
---@return string
function audio.device() end

---With its key, and a handle that is good only for comparing.
---@param handler fun(value: string, sound: Sound)
---@return Subscription
function audio.on_sound_disposed(handler) end


---A sound, or a piece of music.
---@class Sound
local Sound = {}

---Each call is another voice. If none can be had, it has already ended.
---@param options? PlayOptions
---@return Voice
function Sound:play(options) end

---@return number
function Sound:duration() end

---@return boolean
function Sound:exists() end

---Stops its voices.
function Sound:dispose() end

---@param handler fun()
---@return Subscription
function Sound:on_disposed(handler) end

---@param handler fun(voice: Voice)
---@return Subscription
function Sound:on_playback_completed(handler) end


---One playing of a sound. Once that has ended, it ignores what it is told.
---@class Voice
local Voice = {}

---@return boolean
function Voice:exists() end

---@param fade_out? number
function Voice:stop(fade_out) end

---@return boolean
function Voice:paused() end

---@param paused boolean
function Voice:set_paused(paused) end

---@return number
function Voice:position() end

---@param seconds number
function Voice:seek(seconds) end

---@return number
function Voice:gain() end

---@param gain number
function Voice:set_gain(gain) end

---@param gain number
---@param seconds number
function Voice:fade_to(gain, seconds) end

---@param pan number
function Voice:set_pan(pan) end

---@param pitch number
function Voice:set_pitch(pitch) end

---Moves it in the world.
---@param x number
---@param y number
function Voice:set_location(x, y) end

---Fades one of its layers, or its own sound without them.
---@param sound Sound
---@param gain number
---@param seconds number
function Voice:fade_layer(sound, gain, seconds) end

---Starts that sound on this voice's next beat, and ends this one there. Over `fade_in` the two cross.
---@param sound Sound
---@param beat? Beat
---@param options? PlayOptions
---@return Voice
function Voice:change_to(sound, beat, options) end


---What some voices share.
---@class SoundGroup
local SoundGroup = {}

---@return number
function SoundGroup:gain() end

---@param gain number
function SoundGroup:set_gain(gain) end

---@param gain number
---@param seconds number
function SoundGroup:fade_to(gain, seconds) end

---@return boolean
function SoundGroup:paused() end

---@param paused boolean
function SoundGroup:set_paused(paused) end

---What is done to the sum of its voices. One that is left out is off.
---@return SoundEffects
function SoundGroup:effects() end

---@param effects? SoundEffects
function SoundGroup:set_effects(effects) end

---How it makes way for another group.
---@return Ducking
function SoundGroup:ducking() end

---@param ducking? Ducking
function SoundGroup:set_ducking(ducking) end


---[Widgets](widgets.md), over the screen. They stay until they are removed, even if their script ends.
ui = {}

---@param label? LabelOptions
---@param options? WidgetOptions
---@return Label
function ui.add_label(label, options) end

---@param button? ButtonOptions
---@param options? WidgetOptions
---@return Button
function ui.add_button(button, options) end

---@param box? CheckBoxOptions
---@param options? WidgetOptions
---@return CheckBox
function ui.add_check_box(box, options) end

---@param group? RadioGroupOptions
---@param options? WidgetOptions
---@return RadioGroup
function ui.add_radio_group(group, options) end

---@param slider? SliderOptions
---@param options? WidgetOptions
---@return Slider
function ui.add_slider(slider, options) end

---@param bar? ProgressBarOptions
---@param options? WidgetOptions
---@return ProgressBar
function ui.add_progress_bar(bar, options) end

---@param box? TextBoxOptions
---@param options? WidgetOptions
---@return TextBox
function ui.add_text_box(box, options) end

---@param list? ListBoxOptions
---@param options? WidgetOptions
---@return ListBox
function ui.add_list_box(list, options) end

---@param drop_down? DropDownOptions
---@param options? WidgetOptions
---@return DropDown
function ui.add_drop_down(drop_down, options) end

---@param image? ImageBoxOptions
---@param options? WidgetOptions
---@return ImageBox
function ui.add_image(image, options) end

---@param grid? GridBoxOptions
---@param options? WidgetOptions
---@return GridBox
function ui.add_grid(grid, options) end

---The key or the button of an action on the device in use.
---@param prompt? PromptOptions
---@param options? WidgetOptions
---@return Widget
function ui.add_prompt(prompt, options) end

---One that the game draws and steers.
---@param custom? CustomWidgetOptions
---@param options? WidgetOptions
---@return CustomWidget
function ui.add_custom(custom, options) end

---@param tabs? TabsOptions
---@param options? WidgetOptions
---@return Tabs
function ui.add_tabs(tabs, options) end

---Volumes, full screen, language, text size and controls, which are kept.
---@param page? OptionsPageOptions
---@param options? WidgetOptions
---@return Container
function ui.add_options_page(page, options) end

---@param stack? StackOptions
---@param options? WidgetOptions
---@return Container
function ui.add_stack(stack, options) end

---@param options? WidgetOptions
---@return ScrollPanel
function ui.add_scroll_panel(options) end

---Of the visible ones in it that have that text, the frontmost, or nil.
---@param text string
---@return Label|nil
function ui.find_label(text) end

---@param text string
---@return Button|nil
function ui.find_button(text) end

---@param text string
---@return CheckBox|nil
function ui.find_check_box(text) end

---Removes all that it holds.
function ui.clear() end

---While it is there, the game's actions get nothing.
---@param dialog? DialogOptions
---@param options? WidgetOptions
---@return ScrollPanel
function ui.add_dialog(dialog, options) end

---It takes all input, as a dialog does.
---@param menu? MenuOptions
---@param options? WidgetOptions
---@return Widget
function ui.add_menu(menu, options) end

---A box that reveals its lines one by one, and may end in choices.
---@param conversation? ConversationOptions
---@param options? WidgetOptions
---@return Widget
function ui.add_conversation(conversation, options) end

---@param text string
---@param seconds? number
function ui.toast(text, seconds) end

---@return Theme
function ui.theme() end

---@param theme? Theme
function ui.set_theme(theme) end

function ui.clear_focus() end

---Whether a widget would take a click there.
---@param x number
---@param y number
---@return boolean
function ui.covers(x, y) end

---@return boolean
function ui.typing() end


---What all widgets have.
---@class Widget
local Widget = {}

---@return boolean
function Widget:exists() end

function Widget:remove() end

---@return number, number, number, number
function Widget:bounds() end

---@param x number
---@param y number
function Widget:set_position(x, y) end

---@param width number
---@param height number
function Widget:set_size(width, height) end

---@param z_order integer
function Widget:set_z_order(z_order) end

---From 0 to 1.
---@return number
function Widget:opacity() end

---@param opacity number
function Widget:set_opacity(opacity) end

---With nil, it looks as what holds it does.
---@param style? WidgetStyle
function Widget:set_style(style) end

---@param text string
function Widget:set_tooltip(text) end

---@return boolean
function Widget:visible() end

---@param visible boolean
function Widget:set_visible(visible) end

---@return boolean
function Widget:enabled() end

---@param enabled boolean
function Widget:set_enabled(enabled) end

---@return boolean
function Widget:focused() end

function Widget:focus() end


---A stack of widgets.
---@class Container: Widget
local Container = {}

---@param label? LabelOptions
---@param options? WidgetOptions
---@return Label
function Container:add_label(label, options) end

---@param button? ButtonOptions
---@param options? WidgetOptions
---@return Button
function Container:add_button(button, options) end

---@param box? CheckBoxOptions
---@param options? WidgetOptions
---@return CheckBox
function Container:add_check_box(box, options) end

---@param group? RadioGroupOptions
---@param options? WidgetOptions
---@return RadioGroup
function Container:add_radio_group(group, options) end

---@param slider? SliderOptions
---@param options? WidgetOptions
---@return Slider
function Container:add_slider(slider, options) end

---@param bar? ProgressBarOptions
---@param options? WidgetOptions
---@return ProgressBar
function Container:add_progress_bar(bar, options) end

---@param box? TextBoxOptions
---@param options? WidgetOptions
---@return TextBox
function Container:add_text_box(box, options) end

---@param list? ListBoxOptions
---@param options? WidgetOptions
---@return ListBox
function Container:add_list_box(list, options) end

---@param drop_down? DropDownOptions
---@param options? WidgetOptions
---@return DropDown
function Container:add_drop_down(drop_down, options) end

---@param image? ImageBoxOptions
---@param options? WidgetOptions
---@return ImageBox
function Container:add_image(image, options) end

---@param grid? GridBoxOptions
---@param options? WidgetOptions
---@return GridBox
function Container:add_grid(grid, options) end

---The key or the button of an action on the device in use.
---@param prompt? PromptOptions
---@param options? WidgetOptions
---@return Widget
function Container:add_prompt(prompt, options) end

---One that the game draws and steers.
---@param custom? CustomWidgetOptions
---@param options? WidgetOptions
---@return CustomWidget
function Container:add_custom(custom, options) end

---@param tabs? TabsOptions
---@param options? WidgetOptions
---@return Tabs
function Container:add_tabs(tabs, options) end

---Volumes, full screen, language, text size and controls, which are kept.
---@param page? OptionsPageOptions
---@param options? WidgetOptions
---@return Container
function Container:add_options_page(page, options) end

---@param stack? StackOptions
---@param options? WidgetOptions
---@return Container
function Container:add_stack(stack, options) end

---@param options? WidgetOptions
---@return ScrollPanel
function Container:add_scroll_panel(options) end

---Of the visible ones in it that have that text, the frontmost, or nil.
---@param text string
---@return Label|nil
function Container:find_label(text) end

---@param text string
---@return Button|nil
function Container:find_button(text) end

---@param text string
---@return CheckBox|nil
function Container:find_check_box(text) end

---Removes all that it holds.
function Container:clear() end


---A column that scrolls, or a dialog.
---@class ScrollPanel: Container
local ScrollPanel = {}

---@return number
function ScrollPanel:offset() end

---@param offset number
function ScrollPanel:set_offset(offset) end


---Text that wraps.
---@class Label: Widget
local Label = {}

---@return string
function Label:text() end

---@param text string
function Label:set_text(text) end


---A button.
---@class Button: Widget
local Button = {}

---@return string
function Button:text() end

---@param text string
function Button:set_text(text) end


---A check box.
---@class CheckBox: Widget
local CheckBox = {}

---@return boolean
function CheckBox:checked() end

---@param checked boolean
function CheckBox:set_checked(checked) end


---A slider.
---@class Slider: Widget
local Slider = {}

---@return number
function Slider:value() end

---@param value number
function Slider:set_value(value) end


---A bar from 0 to 1.
---@class ProgressBar: Widget
local ProgressBar = {}

---@return number
function ProgressBar:value() end

---@param value number
function ProgressBar:set_value(value) end


---Text to edit.
---@class TextBox: Widget
local TextBox = {}

---@return string
function TextBox:text() end

---@param text string
function TextBox:set_text(text) end


---One of a few choices.
---@class RadioGroup: Widget
local RadioGroup = {}

---From 1.
---@return integer
function RadioGroup:selected() end

---@param index integer
function RadioGroup:set_selected(index) end


---Lines that scroll.
---@class ListBox: Widget
local ListBox = {}

---@return string[]
function ListBox:items() end

---@param items string[]
function ListBox:set_items(items) end

---From 1.
---@return integer|nil
function ListBox:selected() end

---@param index? integer
function ListBox:set_selected(index) end


---A button that opens a menu of choices.
---@class DropDown: Widget
local DropDown = {}

---From 1.
---@return integer
function DropDown:selected() end

---@param index integer
function DropDown:set_selected(index) end


---A picture.
---@class ImageBox: Widget
local ImageBox = {}

---@param image Image
function ImageBox:set_image(image) end


---Cells that scroll, as in an inventory.
---@class GridBox: Widget
local GridBox = {}

---@param items GridItem[]
function GridBox:set_items(items) end

---From 1.
---@return integer
function GridBox:selected() end

---@param index integer
function GridBox:set_selected(index) end


---Pages, of which one shows.
---@class Tabs: Widget
local Tabs = {}

---Gives its page.
---@param title string
---@return Container
function Tabs:add_tab(title) end

---From 1.
---@return integer|nil
function Tabs:selected() end

---@param index integer
function Tabs:set_selected(index) end


---A widget that the game draws and steers.
---@class CustomWidget: Widget
local CustomWidget = {}

---Has `on_draw` called again.
function CustomWidget:redraw() end

---The room that it asks of the layout.
---@param width number
---@param height number
function CustomWidget:set_content_size(width, height) end


---[Languages and translation](languages.md).
lang = {}

---The first one becomes the current one.
---@param language? Language
function lang.add(language) end

---In the order in which they were added.
---@return Language[]
function lang.languages() end

---@return Language
function lang.current() end

---Widgets change at once.
---@param code string
function lang.set_current(code) end

---Sets the language that best suits a list such as `window.locales()`, unless the player has chosen one.
---@param locales string[]
function lang.prefer(locales) end

---With the new language's code.
---@param handler fun(value: string)
---@return Subscription
function lang.on_changed(handler) end

---Its translation, with each `{name}` filled in from `values`.
---@param text string
---@param values? table
---@return string
function lang.tr(text, values) end

---The same for a text that has several meanings.
---@param context string
---@param text string
---@param values? table
---@return string
function lang.trc(context, text, values) end

---In the form that suits `count`, which is also the value `{count}`.
---@param one string
---@param many string
---@param count integer
---@param values? table
---@return string
function lang.trn(one, many, count, values) end

---The same with a context.
---@param context string
---@param one string
---@param many string
---@param count integer
---@param values? table
---@return string
function lang.trnc(context, one, many, count, values) end

---Gives `text`. It shows `tethys strings` a text that a widget or `tr` will translate later.
---@param text string
---@return string
function lang.mark(text) end

---`text` in a form that shows as it is inside [markup](text.md#markup).
---@param text string
---@return string
function lang.escape_markup(text) end


---[Saves](saves.md) in the player's folder.
saves = {}

---Writes the whole game. `data` is for what a menu of saves shows.
---@param name string
---@param data? table
---@param options? SaveGameOptions
function saves.save_game(name, data, options) end

---Makes the game as it was then, and gives the `data`. It is an error if the save is missing or damaged.
---@param name string
---@return table
function saves.load_game(name) end

---Saves get that version. For an older one, `migrate` is called with its version, its data, and a table to fill with the new names of files, layers and prefabs by their old ones.
---@param version integer
---@param migrate? fun(value: integer, value: table, value: table)
function saves.set_version(version, migrate) end

---When a save in the background has ended: with its name, and why it has failed or an empty string.
---@param handler fun(value: string, value: string)
---@return Subscription
function saves.on_written(handler) end

---Writes only a [table of data](lua.md#tables-of-data), and any `parts` that are named.
---@param name string
---@param data table
---@param options? SaveOptions
function saves.save(name, data, options) end

---Gives its table, whichever `parts` are loaded. It is an error if it is missing or damaged.
---@param name string
---@param parts? SavePart[]
---@return table
function saves.load(name, parts) end

---Gives `data` with the keys that the save's table adds at its top level, and adds the save's other `parts` to the game.
---@param name string
---@param data table
---@param options? MergeOptions
---@return table
function saves.merge(name, data, options) end

---The table that was last saved, loaded or merged; at first that of the `state_files`.
---@return table
function saves.data() end

---What it says without being loaded.
---@param name string
---@return SaveInfo
function saves.peek(name) end

---@param name string
---@return boolean
function saves.exists(name) end

---@return string[]
function saves.list() end

---With its backup.
---@param name string
function saves.remove(name) end

---Whether the last good save that it has replaced is there.
---@param name string
---@return boolean
function saves.has_backup(name) end

---Puts that in its place.
---@param name string
function saves.restore_backup(name) end

---Its bytes.
---@param name string
---@return string
function saves.read(name) end

---It is an error unless they are a whole save.
---@param name string
---@param bytes string
function saves.write(name, bytes) end


---[Takes the whole game back](rewind.md) into its last seconds.
rewind = {}

---Keeps so much game time from the next cycle on, up to an hour. Zero keeps none.
---@param seconds number
function rewind.keep(seconds) end

---How many seconds it can go back.
---@return number
function rewind.available() end

---When this cycle ends, the game becomes as it was that long before the cycle began.
---@param seconds number
function rewind.go_back(seconds) end

---A copy of the [table of data](lua.md#tables-of-data) that stays as it is when the game goes back.
---@return table
function rewind.outside_time() end

---Replaces that table. It is in saves too.
---@param data table
function rewind.set_outside_time(data) end

---After it has gone back, with how many seconds.
---@param handler fun(value: number)
---@return Subscription
function rewind.on_rewound(handler) end


---[Online play](online.md). In the shared game of a match, all but `online` is an error.
net = {}

---When this cycle ends, reboots into a match that others can join.
---@param options? MatchOptions
function net.host(options) end

---Likewise, into another's match. It needs `address` and `code`.
---@param options? MatchOptions
function net.join(options) end

---Reboots out of the match.
function net.leave() end

---Has the host start before all seats are taken. Others can still join.
function net.start() end

---True in `local.lua`, in the shared game, and in the replay of a match.
---@return boolean
function net.online() end

---What this machine knows of its match. The ping is in seconds.
---@return MatchStatus
function net.status() end

---Whether the engine's own lobby, and its notes on stalls and endings, are shown.
---@param shown boolean
function net.set_status_shown(shown) end

---Has `input.on_command` called in the game, on all machines in one step. It may take 1,000 bytes.
---@param id string
---@param data? table
function net.send(id, data) end

---A copy of that field of `self` in the shared game's `main.lua`, or in the object at that address. With no field, of all of `self`. Sprites become `SharedSprite`s and objects their addresses; functions and other handles are left out. Nil while there is no such thing.
---@param field? string
---@param object? string
---@return any
function net.read(field, object) end

---On this machine, the game's view trails that sprite. Nil gives the view back to the game's camera.
---@param sprite? SharedSprite
---@param options? FollowOptions
function net.follow(sprite, options) end

---On this machine, that one of the game's views fills the screen. Nil shows all.
---@param index? integer
function net.show_view(index) end


---A sprite of the shared game, which `local.lua` can only look at. Read it anew in each cycle, as a rollback may make it anew.
---@class SharedSprite
local SharedSprite = {}

---False once it has been removed, or taken back.
---@return boolean
function SharedSprite:exists() end

---In its layer's pixels, after the last step that is shown.
---@return number, number
function SharedSprite:position() end

---In pixels a second.
---@return number, number
function SharedSprite:velocity() end


---[Telemetry](telemetry.md). Its figures differ in a replay, so keep them out of gameplay.
profiler = {}

---@param options? OverlayOptions
function profiler.toggle_overlay(options) end

---One of the game's own.
---@param source string
---@param key string
---@param kind? TelemetryMetricKind
---@return TelemetryMetric
function profiler.metric(source, key, kind) end

---The overlay and the flags collect without this.
---@param collecting boolean
function profiler.set_collecting(collecting) end

---The figures of the last window.
---@param source string
---@param key string
---@return MetricFigures|nil
function profiler.latest(source, key) end

---The same for each window that is kept, from the oldest on.
---@param source string
---@param key string
---@return MetricFigures[]
function profiler.history(source, key) end

---Where scripts spent the last window, with the costliest line first.
---@return TelemetryHotLine[]
function profiler.hot_lines() end

---@return boolean
function profiler.is_collecting() end

---@return TelemetryOptions
function profiler.options() end

---Only while the game is not collecting.
---@param options? TelemetryOptions
function profiler.configure(options) end

function profiler.reset() end


---While nothing is being collected, it records nothing.
---@class TelemetryMetric
local TelemetryMetric = {}

---@param value number
function TelemetryMetric:record(value) end

---Calls `work`, and records its milliseconds.
---@param work fun()
function TelemetryMetric:time(work) end


---What a test is given. Input is seen from the next frame on, and is an action or a control.
---@class Game
local Game = {}

---@param seconds number
function Game:advance(seconds) end

---@param count integer
function Game:advance_frames(count) end

---Fails if that function gives nothing true in time; by default a minute.
---@param condition (fun(): any)
---@param seconds? number
function Game:run_until(condition, seconds) end

---False once the game has asked to quit or reboot.
---@return boolean
function Game:running() end

---@param input string
function Game:hold(input) end

---@param input string
function Game:release(input) end

---Holds it for at least a step, and releases it.
---@param input string
---@param seconds? number
function Game:press(input, seconds) end

---@param x number
---@param y number
function Game:move_mouse(x, y) end

---@param x number
---@param y number
function Game:click(x, y) end

---The button or check box that has that text. Fails if a player could not.
---@param text string
function Game:click_on(text) end

---@param id integer
---@param x number
---@param y number
---@param phase TouchPhase
function Game:touch(id, x, y, phase) end

---@param text string
function Game:type(text) end

---@param axis GamepadAxis
---@param value number
---@param slot? integer
function Game:set_axis(axis, value, slot) end

---@param slot integer
function Game:unplug_gamepad(slot) end

---@param focused boolean
function Game:set_focused(focused) end

---As if the window were minimised, or the page's tab left.
---@param hidden boolean
function Game:set_hidden(hidden) end

---@param width integer
---@param height integer
function Game:resize(width, height) end

---Of the last frame, in the window's pixels.
---@param x integer
---@param y integer
---@return Color
function Game:pixel(x, y) end

---Saves the game, loads that in a new engine, runs both for that time, and fails with the first thing that differs.
---@param seconds number
function Game:expect_same_after_load(seconds) end

---Starts the game anew as an online match, with all its machines on one virtual clock. A desync fails the test.
---@param options? DrivenMatchOptions
---@return Match
function Game:play_online(options) end

---Fails unless the last frame is like that PNG, and then writes NAME.actual.png.
---@param path string
---@param tolerance? Tolerance
function Game:expect_screenshot(path, tolerance) end


---An online match in a test. Its machines count from 1, which is the host.
---@class Match
local Match = {}

---Its devices and its screen. It has the player of that number. Advancing one advances all.
---@param number integer
---@return Game
function Match:machine(number) end

---As `net.read` on that machine.
---@param number integer
---@param field? string
---@param object? string
---@return any
function Match:read(number, field, object) end

---Cuts a guest's machine off without a word, or gives it its network back.
---@param number integer
---@param connected boolean
function Match:set_connected(number, connected) end

---Ends it, with all connected machines in the same confirmed step. They can still be read.
function Match:finish() end

---@class AnimationFrame
---@field image? Image
---@field duration? number By default 0.1
---@field tile? integer
---@field events? string[]
---@field slices? Slice[]

---@class AxisBindings
---@field negative? string[]
---@field positive? string[]

---@class Backdrop
---@field image? Image
---@field repeat_x? boolean
---@field repeat_y? boolean

---@class Beat
---@field tempo? number By default 120
---@field every? integer By default 1

---@class BloomOptions
---@field radius? number By default 8
---@field threshold? number By default 0.6
---@field strength? number By default 1

---@class ButtonOptions
---@field text? string
---@field on_click? fun()

---@class CheckBoxOptions
---@field text? string
---@field checked? boolean
---@field on_change? fun(value: boolean)

---@class Collidee
---@field sprite? Sprite
---@field layer? Layer
---@field cell Cell
---@field obstacle integer
---@field group string
---@field body? RigidBody
---@field name string

---@class Collider
---@field size? Extent
---@field offset? Point
---@field kind? ColliderKind By default "solid"
---@field group? string By default "sprites"
---@field hits? string[]
---@field walks? boolean
---@field bounce? number
---@field rect? Rect
---@field corner_radius? number
---@field capsule? Point[]
---@field radius? number
---@field center? Point
---@field ellipse? Rect
---@field polygon? Point[]
---@field polyline? Point[]
---@field name? string
---@field turns? boolean
---@field scales? boolean
---@field step_height? number
---@field mass? number

---@class CollisionShape
---@field shape? Shape
---@field type? string
---@field properties? table

---@class ColorSwap
---@field from? Color By default "#000000"
---@field to? Color By default "#000000"

---@class ComponentDefinition
---@field type? string
---@field id? string
---@field settings? table

---@class Contact
---@field sprite Sprite
---@field other Collidee
---@field normal Point
---@field body? RigidBody
---@field name string
---@field point Point
---@field speed number
---@field impulse number

---@class ConversationLine
---@field text? string
---@field speaker? string
---@field portrait? Image

---@class ConversationOptions
---@field lines? ConversationLine[]
---@field choices? ButtonOptions[]
---@field markup? boolean
---@field reveal? RevealOptions
---@field actions? string[]
---@field on_line? fun(value: integer)
---@field on_event? fun(value: string)
---@field on_end? fun()

---@class CrowdOptions
---@field speed? number By default 60
---@field distance? number
---@field spacing? number
---@field braking? number By default 1200

---@class CustomWidgetOptions
---@field content_size? Extent
---@field on_draw? fun(canvas: Canvas, state: WidgetState)
---@field on_click? fun(x: number, y: number)
---@field on_drag? fun(x: number, y: number)
---@field on_command? (fun(command: UiCommand): boolean|nil)

---@class DialogOptions
---@field title? string
---@field text? string
---@field buttons? ButtonOptions[]
---@field cancellable? boolean By default true
---@field on_cancel? fun()

---@class DisplayInfo
---@field name string
---@field size Size
---@field scale number
---@field refresh_rate number

---@class DrawingOptions
---@field position? Point
---@field pin? Point
---@field attached_to? Sprite
---@field scale? Point By default { 1, 1 }
---@field rotation? number
---@field z_order? integer
---@field opacity? number By default 1
---@field blend_mode? BlendMode By default "normal"
---@field visible? boolean By default true
---@field real_time? boolean

---@class DrivenMatchOptions
---@field players? integer By default 2
---@field spectators? integer
---@field faults? string

---@class DropDownOptions
---@field choices? string[]
---@field selected? integer
---@field on_change? fun(value: integer)

---@class DropShadowOptions
---@field color? Color By default "#80000000"
---@field offset? Point By default { 2, 2 }
---@field blur? number

---@class Ducking
---@field under? string
---@field gain? number By default 0.3
---@field attack? number By default 0.1
---@field release? number By default 0.5

---@class Figure
---@field rect? Rect
---@field corner_radius? number
---@field capsule? Point[]
---@field radius? number
---@field center? Point
---@field ellipse? Rect
---@field polygon? Point[]
---@field polyline? Point[]

---@class Filters
---@field palette? ColorSwap[]
---@field saturation? number By default 1
---@field hue? number
---@field color_matrix? number[]
---@field flash? Color By default "#00000000"
---@field outline? OutlineOptions
---@field drop_shadow? DropShadowOptions
---@field blur? number
---@field bloom? BloomOptions
---@field mask? MaskOptions

---@class Flip
---@field horizontal? boolean
---@field vertical? boolean
---@field diagonal? boolean

---@class FocusOptions
---@field modal? boolean

---@class FollowOptions
---@field smoothing? number By default 8
---@field dead_zone? Rect
---@field offset? Point

---@class GestureLimits
---@field longest_tap? number By default 0.3
---@field farthest_tap? number By default 20
---@field shortest_swipe? number By default 30
---@field slowest_swipe? number By default 200

---@class GradientPaint
---@field colors? Color[]|GradientStop[]
---@field from? Point
---@field to? Point
---@field center? Point
---@field radius? number

---@class GridBoxOptions
---@field items? GridItem[]
---@field columns? integer By default 4
---@field rows? integer
---@field cell_size? number By default 3
---@field on_select? fun(value: integer)
---@field on_activate? fun(value: integer)

---@class GridItem
---@field image? Image
---@field text? string
---@field tooltip? string

---@class GridOptions
---@field projection? Projection By default "orthogonal"
---@field cell_size? Size
---@field stagger_columns? boolean
---@field stagger_even? boolean
---@field side? integer
---@field skew? Size
---@field offset? Point

---@class GroupOptions
---@field tint? Color By default "#ffffff"
---@field shader? Shader
---@field filters? Filters

---@class ImageBoxOptions
---@field image? Image
---@field tint? Color By default "#ffffff"
---@field sampling? Sampling By default "nearest"
---@field on_click? fun()

---@class ImageOptions
---@field image? Image
---@field size? Extent
---@field fit? ImageFit By default "stretch"
---@field borders? Insets
---@field anchor? Point
---@field tint? Color By default "#ffffff"
---@field sampling? Sampling By default "nearest"

---@class ImagePlacement
---@field position? Point
---@field anchor? Point
---@field scale? Point By default { 1, 1 }
---@field rotation? number
---@field flip? Flip
---@field tint? Color By default "#ffffff"
---@field sampling? Sampling By default "nearest"

---@class JointOptions
---@field kind? JointKind By default "hinge"
---@field first? RigidBody
---@field second? RigidBody
---@field anchor? Point
---@field second_anchor? Point
---@field axis? Point By default { 0, 1 }
---@field limits? number|number[]
---@field motor_speed? number
---@field motor_strength? number
---@field frequency? number
---@field damping? number By default 0.7
---@field break_force? number
---@field break_torque? number
---@field collides? boolean

---@class LabelOptions
---@field text? string
---@field scale? number By default 1
---@field align? TextAlign By default "start"
---@field color? Color
---@field markup? boolean
---@field on_link? fun(value: string)
---@field shrink? boolean

---@class Language
---@field code? string
---@field name? string
---@field file? string
---@field font? Font
---@field right_to_left? boolean

---@class LayerOptions
---@field name? string
---@field grid? GridOptions
---@field z_order? integer
---@field origin? Point
---@field parallax? Point By default { 1, 1 }
---@field opacity? number By default 1
---@field tint? Color By default "#ffffff"
---@field blend_mode? BlendMode By default "normal"
---@field shader? Shader
---@field ambient_light? Color
---@field visible? boolean By default true
---@field wrapping? Wrapping
---@field render_order? RenderOrder By default "right_down"
---@field sorting? Sorting By default "none"
---@field show_grid_lines? boolean
---@field show_collision_boxes? boolean
---@field collides? boolean By default true
---@field backdrop? Backdrop
---@field type? string
---@field properties? table
---@field filters? Filters

---@class LightOptions
---@field radius? number By default 100
---@field color? Color By default "#ffffff"
---@field flicker? number
---@field cone? number By default 360
---@field shadows? ShadowOptions
---@field height? number By default 32

---@class ListBoxOptions
---@field items? string[]
---@field selected? integer
---@field rows? integer By default 6
---@field on_select? fun(value: integer)
---@field on_activate? fun(value: integer)

---@class LoadedResource
---@field file string
---@field kind string
---@field bytes integer
---@field in_use boolean

---@class Marker
---@field id integer
---@field name string
---@field type string
---@field position Point
---@field size Extent
---@field rotation number
---@field shape Shape
---@field visible boolean
---@field properties table
---@field layer? Layer
---@field tile integer
---@field sprite? Sprite
---@field text string
---@field text_block? TextBlock

---@class MarkerOptions
---@field id? integer
---@field name? string
---@field type? string
---@field position? Point
---@field size? Extent
---@field rotation? number
---@field shape? Shape
---@field visible? boolean By default true
---@field properties? table
---@field layer? Layer
---@field tile? integer
---@field sprite? Sprite
---@field text? string
---@field text_block? TextBlock

---@class MaskOptions
---@field rect? Rect
---@field corner_radius? number
---@field capsule? Point[]
---@field radius? number
---@field center? Point
---@field ellipse? Rect
---@field polygon? Point[]
---@field polyline? Point[]
---@field image? Image
---@field area? Rect
---@field sampling? Sampling By default "nearest"
---@field inverted? boolean

---@class MatchOptions
---@field address? string
---@field code? string
---@field name? string
---@field players? integer
---@field save? string
---@field spectate? boolean
---@field faults? string

---@class MatchPlayer
---@field name string
---@field present boolean

---@class MatchStatus
---@field state MatchState
---@field hosting boolean
---@field address string
---@field code string
---@field player? integer
---@field players MatchPlayer[]
---@field spectators integer
---@field ping number
---@field reason string

---@class MenuOptions
---@field items? ButtonOptions[]
---@field beside? Rect
---@field on_cancel? fun()

---@class MergeOptions
---@field parts? SavePart[]
---@field overwrite? boolean

---@class Mesh
---@field vertices? Vertex[]
---@field indices? integer[]
---@field image? Image
---@field sampling? Sampling By default "nearest"

---@class MetricFigures
---@field count integer
---@field elapsed_seconds number
---@field mean? number
---@field min? number
---@field max? number
---@field last? number
---@field p50? number
---@field p95? number
---@field p99? number
---@field sum number
---@field window_delta? number

---@class Modifiers
---@field shift boolean
---@field control boolean
---@field alt boolean
---@field super boolean

---@class Motion
---@field acceleration? Point
---@field damping? number
---@field max_speed? number
---@field max_fall_speed? number

---@class MouseEvent
---@field position Point
---@field movement Point
---@field wheel Point
---@field button? string
---@field down boolean
---@field modifiers Modifiers

---@class MusicLayer
---@field sound? Sound
---@field gain? number By default 1

---@class OptionRow
---@field name? string
---@field text? string

---@class OptionsPageOptions
---@field sound_groups? OptionRow[]
---@field actions? OptionRow[]

---@class OutlineOptions
---@field color? Color By default "#000000"
---@field width? number By default 1

---@class OverlayOptions
---@field bounds? Rect
---@field z_order? integer By default 1000
---@field refresh_interval? number By default 0.25
---@field show_unavailable_measurements? boolean
---@field show_header? boolean By default true
---@field header_text? string By default "Profiler"
---@field show_snapshot_metadata? boolean By default true
---@field show_source_headers? boolean By default true
---@field graph_metric? string By default "cycle.cpu.ms"
---@field font? Font
---@field font_size? number By default 12
---@field text_color? Color By default "#dde3ec"
---@field accent_color? Color By default "#6cb8ff"
---@field background_color? Color By default "#e60e1117"
---@field lines? (fun(): string[])
---@field measurements? string[]
---@field hidden_sources? string[]

---@class ParticleOptions
---@field capacity? integer By default 2000
---@field rate? number
---@field seed? integer
---@field spawn_shape? SpawnShape By default "rectangle"
---@field spawn_size? Extent
---@field life? number|number[]
---@field direction? number|number[]
---@field speed? number|number[]
---@field gravity? Point
---@field damping? number
---@field image? Image
---@field size? number|number[]
---@field end_scale? number By default 1
---@field color? Color[]|GradientStop[]
---@field spin? number|number[]

---@class PathOptions
---@field cost? (fun(column: integer, row: integer): number|nil)
---@field diagonals? boolean
---@field max_cells? integer By default 4194304
---@field walker? Walker

---@class PathResult
---@field cells Cell[]
---@field gave_up boolean

---@class Pinch
---@field phase TouchPhase
---@field center Point
---@field scale number

---@class PlayOptions
---@field gain? number By default 1
---@field pan? number
---@field pitch? number By default 1
---@field loop? boolean
---@field loop_start? number
---@field start_at? number
---@field fade_in? number
---@field group? string
---@field priority? integer
---@field loop_end? number
---@field pitch_variation? number
---@field location? Point
---@field range? number By default 800
---@field layers? MusicLayer[]

---@class Prefab
---@field script? string
---@field components? ComponentDefinition[]
---@field properties? table

---@class ProgressBarOptions
---@field value? number
---@field color? Color

---@class PromptOptions
---@field action? string
---@field text? string

---@class PulseOptions
---@field scale? number By default 1.2
---@field grow? number By default 0.15
---@field shrink? number By default 0.15
---@field loop? boolean
---@field easing? Easing By default "in_out_sine"

---@class PursuitOptions
---@field speed? number
---@field offset? Point
---@field distance? number

---@class QueryFilter
---@field groups? string[]
---@field ignored? Sprite
---@field triggers? boolean
---@field ignored_body? RigidBody

---@class RadioGroupOptions
---@field choices? string[]
---@field selected? integer
---@field on_change? fun(value: integer)

---@class RayHit
---@field other Collidee
---@field point Point
---@field normal Point
---@field fraction number

---@class Reach
---@field cell Cell
---@field cost number

---@class RendererInfo
---@field renderer Renderer
---@field name string
---@field fallback_reason string

---@class RevealOptions
---@field by? RevealUnit By default "character"
---@field per_second? number By default 30
---@field sentence_pause? number By default 0.25
---@field clause_pause? number By default 0.1

---@class RigidBodyOptions
---@field kind? BodyKind By default "dynamic"
---@field position? Point
---@field rotation? number
---@field shapes? RigidShape[]
---@field velocity? Point
---@field spin? number
---@field damping? number
---@field spin_damping? number
---@field gravity_scale? number By default 1
---@field fixed_rotation? boolean
---@field bullet? boolean
---@field properties? table

---@class RigidContact
---@field first RigidBody
---@field second RigidBody
---@field point Point
---@field normal Point
---@field speed number
---@field impulse number
---@field first_part Collidee
---@field second_part Collidee

---@class RigidShape
---@field rect? Rect
---@field corner_radius? number
---@field capsule? Point[]
---@field radius? number
---@field center? Point
---@field ellipse? Rect
---@field polygon? Point[]
---@field polyline? Point[]
---@field density? number By default 1
---@field friction? number By default 0.5
---@field bounce? number
---@field trigger? boolean
---@field one_way? boolean
---@field category? integer By default 1
---@field mask? integer By default 65535
---@field group? string By default "bodies"
---@field hits? string[]
---@field name? string

---@class RopeOptions
---@field points? Point[]
---@field style? RopeStyle
---@field trail? number

---@class RopeStyle
---@field image? Image
---@field width? number By default 8
---@field color? Color By default "#ffffff"
---@field end_scale? number By default 1
---@field end_opacity? number By default 1
---@field tiled? boolean
---@field sampling? Sampling By default "nearest"

---@class SaveGameOptions
---@field in_background? boolean
---@field picture_size? integer By default 160

---@class SaveInfo
---@field map string
---@field data table
---@field version integer
---@field date integer
---@field played number
---@field picture Image

---@class SaveOptions
---@field parts? SavePart[]
---@field compressed? boolean

---@class ShadowOptions
---@field groups? string[]
---@field softness? number
---@field depth? number

---@class ShakeOptions
---@field strength? number By default 8
---@field duration? number By default 0.5
---@field seed? integer
---@field real_time? boolean

---@class Shape
---@field kind? ShapeKind By default "point"
---@field points? Point[]

---@class ShapeOptions
---@field rect? Rect
---@field corner_radius? number
---@field capsule? Point[]
---@field radius? number
---@field center? Point
---@field ellipse? Rect
---@field polygon? Point[]
---@field polyline? Point[]
---@field fill? Color|GradientPaint
---@field stroke? Color|GradientPaint
---@field stroke_width? number
---@field round? boolean
---@field path? string
---@field even_odd? boolean
---@field cap? Cap
---@field join? Join
---@field dash? number
---@field gap? number
---@field dash_offset? number

---@class SheetRegion
---@field area? Rect
---@field frame_size? Size
---@field margin? integer
---@field spacing? integer

---@class Skin
---@field image? Image
---@field borders? Insets

---@class Slice
---@field name? string
---@field area? Rect
---@field pivot? Point
---@field borders? Insets

---@class SliderOptions
---@field value? number
---@field min? number
---@field max? number By default 1
---@field step? number
---@field on_change? fun(value: number)

---@class SoundEffects
---@field low_pass_hz? number
---@field echo? number
---@field echo_delay? number By default 0.25
---@field reverb? number
---@field reverb_time? number By default 1.5

---@class SpawnOptions
---@field id? string
---@field position? Point
---@field layer? Layer
---@field properties? table

---@class SpriteOptions
---@field image? Image
---@field tile? integer
---@field position? Point
---@field velocity? Point
---@field anchor? Point By default { 0.5, 1 }
---@field scale? Point By default { 1, 1 }
---@field rotation? number
---@field flip? Flip
---@field tint? Color By default "#ffffff"
---@field sampling? Sampling By default "nearest"
---@field blend_mode? BlendMode By default "normal"
---@field visible? boolean By default true
---@field shader? Shader
---@field name? string
---@field type? string
---@field collider? Collider
---@field z_order? integer
---@field opacity? number By default 1
---@field filters? Filters

---@class StackOptions
---@field row? boolean
---@field align? StackAlign By default "stretch"
---@field gap? number
---@field panel? boolean

---@class Stagger
---@field columns boolean
---@field even boolean

---@class Swipe
---@field from Point
---@field to Point
---@field velocity Point
---@field direction Direction

---@class TabsOptions
---@field on_change? fun(value: integer)

---@class Tap
---@field position Point

---@class TelemetryHotLine
---@field name string
---@field file string
---@field line integer
---@field milliseconds number

---@class TelemetryOptions
---@field interval? number By default 0.25
---@field history_capacity? integer By default 120
---@field source_capacity? integer By default 16
---@field metric_capacity? integer By default 128

---@class TerrainPiece
---@field tile? integer
---@field terrains? integer[]
---@field weight? number By default 1

---@class TerrainSet
---@field name? string
---@field terrains? string[]
---@field pieces? TerrainPiece[]

---@class TextBoxOptions
---@field text? string
---@field placeholder? string
---@field max_length? integer By default 256
---@field on_change? fun(value: string)
---@field on_submit? fun(value: string)
---@field lines? integer By default 1
---@field keys? string By default "1234567890 qwertyuiop asdfghjkl- zxcvbnm,.?"

---@class TextEvent
---@field text string
---@field composing boolean

---@class TextOptions
---@field text? string
---@field style? TextStyle
---@field anchor? Point
---@field markup? boolean

---@class TextStyle
---@field font? Font
---@field size? number By default 16
---@field color? Color By default "#ffffff"
---@field width? number
---@field wrap? boolean By default true
---@field align? TextAlign By default "start"
---@field line_spacing? number By default 1
---@field kerning? boolean By default true
---@field bold? boolean
---@field italic? boolean
---@field underline? boolean
---@field strikeout? boolean
---@field crisp? boolean
---@field outline_width? number
---@field outline_color? Color By default "#000000"
---@field shadow_offset? Point
---@field shadow_color? Color By default "#a0000000"
---@field height? number
---@field markup? boolean
---@field fonts? table<string, Font>
---@field pictures? table<string, Image>

---@class Theme
---@field text? TextStyle
---@field panel? Color By default "#f0161b24"
---@field control? Color By default "#323c4e"
---@field hovered? Color By default "#435069"
---@field well? Color By default "#0f1218"
---@field accent? Color By default "#3d8be0"
---@field focus_ring? Color By default "#f2c14e"
---@field backdrop? Color By default "#78000000"
---@field panel_skin? Skin
---@field button_skin? Skin
---@field padding? number By default 0.4
---@field gap? number By default 0.4
---@field corner_radius? number By default 0.25

---@class TileDefinition
---@field image? Image
---@field offset? Point
---@field size? Extent
---@field animation? TileFrame[]
---@field collision_shapes? CollisionShape[]
---@field type? string
---@field properties? table
---@field tileset? string
---@field id_in_tileset? integer

---@class TileFrame
---@field image? Image
---@field duration? number By default 0.1

---@class Tolerance
---@field levels? integer
---@field pixels? integer

---@class TouchPoint
---@field id integer
---@field position Point
---@field phase TouchPhase

---@class Transform
---@field x_axis? Point By default { 1, 0 }
---@field y_axis? Point By default { 0, 1 }
---@field origin? Point

---@class Transition
---@field effect? Effect By default "fade"
---@field duration? number By default 0.5
---@field direction? Direction By default "left"
---@field real_time? boolean

---@class VectorBindings
---@field left? string[]
---@field right? string[]
---@field up? string[]
---@field down? string[]

---@class Vertex
---@field position? Point
---@field uv? Point
---@field color? Color By default "#ffffff"

---@class ViewParts
---@field layers? Layer[]
---@field background? boolean By default true
---@field drawings? boolean By default true

---@class Walker
---@field size? Extent
---@field hits? string[]

---@class WidgetOptions
---@field pin? Point
---@field position? Point
---@field size? Extent
---@field grow? number
---@field z_order? integer
---@field visible? boolean By default true
---@field enabled? boolean By default true
---@field opacity? number By default 1
---@field style? WidgetStyle
---@field translate? boolean By default true
---@field tooltip? string
---@field on_hover? fun(value: boolean)
---@field drag_as? string
---@field on_drop? fun(value: string, value: integer, value: integer)
---@field follow? Sprite

---@class WidgetState
---@field size Extent
---@field hovered boolean
---@field pressed boolean
---@field focused boolean
---@field enabled boolean
---@field mirrored boolean

---@class WidgetStyle
---@field font? Font
---@field scale? number By default 1
---@field text_color? Color
---@field panel? Color
---@field control? Color
---@field hovered? Color
---@field well? Color
---@field accent? Color
---@field panel_skin? Skin
---@field button_skin? Skin
---@field padding? number
---@field gap? number
---@field corner_radius? number

---@class WorldMap
---@field path string
---@field area Rect

---@alias BlendMode "normal"|"add"|"multiply"|"screen"|"erase"
---@alias BodyKind "fixed"|"kinematic"|"dynamic"
---@alias Cap "butt"|"square"|"round"
---@alias ColliderKind "solid"|"ghost"|"trigger"|"platform"|"one_way"
---@alias Cursor "arrow"|"text"|"hand"|"crosshair"|"move"|"resize_horizontal"|"resize_vertical"|"wait"|"forbidden"|"hidden"
---@alias Direction "left"|"right"|"up"|"down"
---@alias Easing "linear"|"smoothstep"|"smootherstep"|"in_quad"|"out_quad"|"in_out_quad"|"in_cubic"|"out_cubic"|"in_out_cubic"|"in_quart"|"out_quart"|"in_out_quart"|"in_quint"|"out_quint"|"in_out_quint"|"in_sine"|"out_sine"|"in_out_sine"|"in_expo"|"out_expo"|"in_out_expo"|"in_circ"|"out_circ"|"in_out_circ"|"in_back"|"out_back"|"in_out_back"|"in_elastic"|"out_elastic"|"in_out_elastic"|"in_bounce"|"out_bounce"|"in_out_bounce"
---@alias Effect "fade"|"slide"|"wipe"|"zoom"|"shake"|"flash"
---@alias GamepadAxis "left_x"|"left_y"|"right_x"|"right_y"|"left_trigger"|"right_trigger"
---@alias ImageFit "stretch"|"contain"|"cover"|"nine_slice"
---@alias InputDevice "keyboard"|"gamepad"|"touch"
---@alias Join "miter"|"bevel"|"round"
---@alias JointKind "hinge"|"slider"|"wheel"|"weld"|"rod"|"rope"|"drag"
---@alias KeyAction "pressed"|"repeated"|"released"
---@alias MatchState "offline"|"connecting"|"lobby"|"playing"|"waiting"|"catching_up"|"ended"
---@alias PixelSnapping "off"|"screen"|"world"
---@alias Playback "once"|"repeat"|"ping_pong"
---@alias Projection "orthogonal"|"isometric"|"isometric_axial"|"staggered"|"hexagonal"|"oblique"
---@alias RenderOrder "right_down"|"right_up"|"left_down"|"left_up"
---@alias Renderer "automatic"|"cpu"|"gl"
---@alias RevealUnit "character"|"word"
---@alias Sampling "nearest"|"bilinear"|"unsnapped"
---@alias SavePart "data"|"random"|"sprites"|"tiles"|"cameras"|"audio"
---@alias Scaling "letterbox"|"whole"|"pixelated"
---@alias ShapeKind "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"
---@alias Sorting "none"|"by_foot"
---@alias SpawnShape "rectangle"|"ellipse"|"ring"|"cloud"
---@alias StackAlign "stretch"|"start"|"center"|"end"
---@alias TelemetryMetricKind "sample"|"gauge"|"lifetime_counter"
---@alias TextAlign "start"|"end"|"left"|"center"|"right"|"justify"
---@alias TouchPhase "began"|"moved"|"ended"|"cancelled"
---@alias UiCommand "left"|"right"|"up"|"down"|"page_up"|"page_down"|"home"|"end"|"next"|"previous"|"accept"|"cancel"|"grab"
