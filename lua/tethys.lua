---@meta
-- Tethys, for the Lua language server. `tethys lua-api` prints this file.

---@alias Color string|number[] # "#rrggbb", "#aarrggbb", or `{ red, green, blue, alpha }` from 0 to 255. Alpha is optional.
---@alias Point {x: number, y: number}|number[] # A position or a vector, with x to the right and y down.
---@alias Cell {column: integer, row: integer}|integer[] # A cell of a grid, counted from 0.
---@alias Size {width: integer, height: integer}|integer[] # A size in whole pixels.
---@alias Extent {width: number, height: number}|{x: number, y: number}|number[] # A size that may have fractions.
---@alias CellRect {column: integer, row: integer, columns: integer, rows: integer}|integer[] # A block of cells.
---@alias GradientStop {at: number, color: Color} # A colour, at a place from 0 to 1 along a gradient.
---@alias Wrapping {columns: integer, rows: integer}|integer[] # After how many cells a layer repeats, or 0 for never.
---@alias Rect {x: number, y: number, width: number, height: number}|number[] # A top left corner and a size.
---@alias Insets {left: integer, top: integer, right: integer, bottom: integer}|integer[] # Four borders, in pixels.
---@alias Tie Sprite|Drawing|Widget|GameObject|Collection|Layer|RigidBody|Joint|Crowd|Voice # A handle for `tied_to`.
---@alias TweenPart number|fun()|string|TweenChange # Seconds to wait, a call, a message to post, or a change.

---The options of a timer or a task.
---@class TimerOptions
---@field message? table # The table of the message that a timer posts, if it has an id in place of a function. Not for a task.
---@field real_time? boolean # Makes it follow real time, so that it runs on in a pause. The default is `false`.
---@field tied_to? Tie # It ends, and calls nothing more, once the `exists` of this handle is false.

---The options of a tween.
---@class TweenOptions
---@field easing? Easing # How the value speeds up and slows down. The default is `"linear"`.
---@field on_complete? fun()|string # A function to call at the end, or the id of a message to post to the script.
---@field real_time? boolean # Makes it follow real time, so that it runs on in a pause. The default is `false`.
---@field tied_to? Tie # It ends, and calls nothing more, once the `exists` of this handle is false.

---The options of a sequence.
---@class SequenceOptions
---@field times? integer # How often it plays, or 0 for ever. The default is `1`.
---@field on_complete? fun()|string # A function to call at the end, or the id of a message to post to the script.
---@field real_time? boolean # Makes it follow real time, so that it runs on in a pause. The default is `false`.
---@field tied_to? Tie # It ends, and calls nothing more, once the `exists` of this handle is false.

---A part of a sequence: a change of one value, a change of a table's fields, or a list of more parts.
---@class TweenChange
---@field seconds? number # How long the change takes, in seconds. A change must have this.
---@field easing? Easing # How the change speeds up and slows down. The default is `"linear"`.
---@field from? number # The first value that `set` is given.
---@field to? number # The last value that `set` is given.
---@field set? fun(value: number) # Called with the value as the change begins, and then in each step.
---@field target? table # The table whose fields change.
---@field goals? table # The values that those fields end with, under the same keys.
---@field sequence? TweenPart[] # Parts to play one after another.
---@field together? TweenPart[] # Parts to play side by side.
---@field times? integer # How often those parts play, or 0 for ever. The default is `1`.

---A running timer, tween or task. A sequence that repeats for ever has 0 as its `progress` and its `time_left`.
---@class Timer
---@field cancel fun(self: Timer) # Ends it. Nothing more is called.
---@field active fun(self: Timer): boolean # Whether it has neither ended nor been cancelled.
---@field set_paused fun(self: Timer, paused: boolean) # Holds it where it is, or lets it go on.
---@field progress fun(self: Timer): number # From 0 to 1. A repeating timer starts anew; a task uses `task.progress`.
---@field time_left fun(self: Timer): number # The seconds until a timer's next call or a tween's end. A task has 0.

---The options of `test(name, body, options)`, which declares a test in a file whose name ends in `_test.lua`.
---@class TestOptions
---@field size? Size # The size of the game's window in pixels, in place of the one in its settings.
---@field arguments? string[] # The words that `sys.args` returns.
---@field seed? integer # The seed of `math.random`. The default is `0`.
---@field frames_per_second? integer # How many frames a second has, up to 1,000. By default there is one for each fixed step.

---Declares a test, in a file whose name ends in _test.lua.
---@type fun(name: string, body: fun(game: Game), options?: TestOptions)
test = nil

---Time, pausing, settings, packs, and quitting the game.
sys = {}

---The words that follow the flags on the command line, or those that the last reboot was given.
---@return string[]
function sys.args() end

---Returns the setting `game_version`, which is the game's own version, such as "1.2.0". It is empty unless `tethys.json` gives it.
---@return string
function sys.game_version() end

---Ends the game after the current cycle, and shuts it down in order. `status` is the exit status of the process. Of several requests to quit or reboot, the first counts.
---@param status? integer
function sys.quit(status) end

---Raised when the game is about to quit or reboot, and is still whole. It is the last chance for `save_game`. It is not raised after a failure.
---@param handler fun()
---@return Subscription
function sys.on_ending(handler) end

---Ends the game after the current cycle, shuts it down in order, and starts it anew in the same process with the given arguments. Of several requests to quit or reboot, the first counts.
---@param ... string
function sys.reboot(...) end

---Lays a pack over the game's files until the process ends, in place of an earlier mount of it. Higher priorities are searched first, and among equals the one mounted last. The game's own files have the priority 0, and the default is 1. What has been loaded stays as it is until a reboot. The pack is looked for in the game's folder, beside the game's pack, in the player's folder, and last inside a pack. It is an error if it is not found.
---@param pack string
---@param priority? integer
function sys.mount(pack, priority) end

---Takes a mount away, by the path that `mount` was given. What has been loaded from it stays. It does nothing if there is no such mount.
---@param pack string
function sys.unmount(pack) end

---Returns the names of the packs that `sys.mount` has mounted, from the earliest on. They last through a reboot.
---@return string[]
function sys.mounts() end

---Returns the value of one of the settings. An unknown name is an error that offers the nearest.
---@param name string
---@return any
function sys.setting(name) end

---Changes one of the settings, whose page says when each takes effect. An unknown name, or a value out of range, is an error.
---@param name string
---@param value any
function sys.set_setting(name, value) end

---Makes a generator of random numbers that is independent of `math.random`. Without a seed, it draws one from the generator of `math.random`.
---@param seed? integer
---@return Random
function sys.new_random(seed) end

---Computes one number from the whole state of the game, as a replay compares it: all that a snapshot has of the game, and what `hash_state` adds. It is the same on every platform, but not in every release.
---@return integer
function sys.state_hash() end

---How much of the game time was not simulated, because cycles came too late. In seconds.
---@return number
function sys.dropped_time() end

---How much game time has passed. It follows the time scale, and stands still during a pause. In seconds.
---@return number
function sys.time() end

---The length of a fixed step, which is one second divided by the setting `steps_per_second`.
---@return number
function sys.step() end

---How many fixed steps have begun. In the first `fixed_update` it is 1.
---@return integer
function sys.step_count() end

---Whether the game is paused. Game time then stands still and there are no fixed steps, while input, `update` and frames go on.
---@return boolean
function sys.paused() end

---Pauses the game or lets it go on. A pause stops game time and the fixed steps, but not input, `update`, frames or sound.
---@param paused boolean
function sys.set_paused(paused) end

---How many seconds of game time pass in each second of real time, from 0 to 100.
---@return number
function sys.time_scale() end

---Sets how many seconds of game time pass in each second of real time, from 0 to 100. It changes how many fixed steps there are, and never their length.
---@param scale number
function sys.set_time_scale(scale) end

---Has a paused game run one fixed step, in the next cycle that has none yet.
function sys.step_once() end

---Whether the game is being replayed from a recording.
---@return boolean
function sys.replaying() end

---Gives the game's own settings under `key` in the "sections" of `tethys.json`. It is empty if there are none.
---@param key string
---@return table
function sys.section(key) end

---Adds the text or the number that `state` returns to the state hash, which a replay compares after each step.
---@param state (fun(): string)
---@return Subscription
function sys.hash_state(state) end


---A sequence of random numbers, which is the same on every platform.
---@class Random
local Random = {}

---Returns a random number as `math.random` does. With no arguments, it is a real number from 0 up to, but not including, 1. With one, it is a whole number from 1 to that, and with two from `low` to `high`, both included.
---@param low? integer
---@param high? integer
---@return any
function Random:random(low, high) end

---Gives a random real number from `low` up to `high`, evenly spread.
---@param low number
---@param high number
---@return number
function Random:between(low, high) end

---The generator's current state. A generator that has it as its seed goes on with the same sequence.
---@return integer
function Random:state() end


---Lines on standard error. `print` writes to standard output.
log = {}

---Writes a line of detail for finding faults. It shows only if the log's level is `debug`.
---@param text string
function log.debug(text) end

---Writes a line about an ordinary event. It shows if the log's level is `info` or `debug`.
---@param text string
function log.info(text) end

---Writes a line about something that looks wrong. It shows unless the log's level is `error` or `off`.
---@param text string
function log.warning(text) end

---Writes a line about something that has failed, without ending the game. It shows unless the log's level is `off`.
---@param text string
function log.error(text) end

---Sets the least level that is written. Lines below it are dropped.
---@param level LogLevel
function log.set_level(level) end


---What an `on_` function gives. The handler stays until its script ends, whether or not this is kept.
---@class Subscription
local Subscription = {}

---Disconnects the handler. It is not called again, even if its event is being raised at this moment. A second call does nothing.
function Subscription:disconnect() end

---Whether the handler is still connected. It is false once it has been disconnected, or once its event is gone.
---@return boolean
function Subscription:connected() end


---Messages between objects.
msg = {}

---Queues a message with a copy of the table `message`, for a game object or for the address `[COLLECTION:][/]OBJECT[#COMPONENT]`. The address `.` is the sender's own object, and `#` the sending script. Messages arrive in the order in which they were posted.
---@param address string|GameObject
---@param id string
---@param message? table
function msg.post(address, id, message) end


---Prefabs and collections. `spawn` and `find` are in the collection of the script that calls them.
objects = {}

---Defines a prefab, which `spawn` can name and which markers of that type become. It replaces any of that name, for objects that are spawned from then on. The name may hold none of `:/#`.
---@param name string
---@param prefab? Prefab
function objects.define(name, prefab) end

---Makes an object in the calling script's collection, as `Collection:spawn` does, and returns it. Its `init` has run by then.
---@param prefab string
---@param options? SpawnOptions
---@return GameObject
function objects.spawn(prefab, options) end

---Returns the object with that id in the calling script's collection, or nil.
---@param id string
---@return GameObject|nil
function objects.find(id) end

---Returns the game object that a sprite belongs to, or none.
---@param sprite? Sprite
---@return GameObject|nil
function objects.owner_of(sprite) end

---Returns the collection "main", which holds the object of `main.lua` and is always there.
---@return Collection
function objects.main() end

---Returns the collection of that name, or none.
---@param name string
---@return Collection|nil
function objects.collection(name) end

---Adds a collection, populates it from the markers of `scene`, and returns it. Its scene runs whether or not it is shown. A name that is taken is an error.
---@param name string
---@param scene Scene
---@return Collection
function objects.add_collection(name, scene) end

---Shows and returns the collection of that name, which is added from `map` if there is none. The collection whose scene was shown is disabled, and so is as it was when it is entered again. The name "main" is an error.
---@param name string
---@param map string
---@param transition? Transition
---@return Collection
function objects.enter_room(name, map, transition) end

---Loads a map in the background, and in a later cycle adds a collection for it and calls `loaded` with that. If the map is missing or has a fault, `failed` is called with the cause instead. Without `failed`, a missing map is an error at once, and a fault is a script error in that later cycle.
---@param name string
---@param map string
---@param loaded? fun(collection: Collection)
---@param failed? fun(value: string)
function objects.load_collection(name, map, loaded, failed) end


---A world of objects, with a scene and a time of its own.
---@class Collection
local Collection = {}

---Returns whether the collection is in play. It is false from when `unload` is called, except for "main".
---@return boolean
function Collection:exists() end

---Removes the collection's objects, and the collection goes with them after this cycle's frame. Its name is free at once. The collection "main" is only emptied.
function Collection:unload() end

---Returns the collection's name, with which the addresses of its objects begin.
---@return string
function Collection:name() end

---Returns the collection's scene. That of "main" is whichever the main surface shows.
---@return Scene
function Collection:scene() end

---Makes an object of that prefab, or an empty object if the name is empty, and returns it. Its components' `init` has run by then. An unknown prefab, or an id that is taken, is an error.
---@param prefab string
---@param options? SpawnOptions
---@return GameObject
function Collection:spawn(prefab, options) end

---Spawns an object for each marker of the collection's scene whose type is a prefab's name, and then calls all their `init`. Each has its marker's name as its id, if that is free.
function Collection:populate() end

---Returns the collection's object with that id, or none.
---@param id string
---@return GameObject|nil
function Collection:find(id) end

---Returns the collection's objects, in the order in which they were made. With a prefab's name, it returns only those of that prefab.
---@param prefab? string
---@return GameObject[]
function Collection:objects(prefab) end

---Returns the factor on the time of the collection, where 1 is the game's own speed.
---@return number
function Collection:time_scale() end

---Sets the factor on the time of the collection's objects, and of its scene unless it is "main", from 0 to 10. At 0 there are no fixed steps, and what is pressed meanwhile reaches the next.
---@param scale number
function Collection:set_time_scale(scale) end

---Returns whether the collection runs and gets input.
---@return boolean
function Collection:enabled() end

---Runs or pauses the collection. While it is disabled, it and its scene stand still and get no input. Messages still arrive.
---@param enabled boolean
function Collection:set_enabled(enabled) end


---What a script has as `self.object`.
---@class GameObject
local GameObject = {}

---Returns whether the object is in play. It is false from when `remove` is called, although the other calls work until its components' `final` is over.
---@return boolean
function GameObject:exists() end

---Takes the object out of play at once: its sprite is hidden and has no collider, and it gets no updates, input or messages. After this cycle's frame, its components' `final` runs, and it and its sprite go.
function GameObject:remove() end

---Returns the object's id, which is unique in its collection.
---@return string
function GameObject:id() end

---Returns the address at which the object gets messages, such as `main:/hero`.
---@return string
function GameObject:address() end

---Returns the name of the object's prefab. It is empty if the object has none.
---@return string
function GameObject:type() end

---Returns the collection that the object is in.
---@return Collection
function GameObject:collection() end

---Returns the marker that the object was spawned from. If it is not from a map, only the position, the layer and the properties that it was spawned with are set.
---@return Marker
function GameObject:marker() end

---Returns a copy of the properties that the object began with: those of its prefab, and over them its own. Changes to `self` do not show in them.
---@return table
function GameObject:properties() end

---Returns the sprite that belongs to the object, or none. An object from a tile object of a map starts with the sprite of that.
---@return Sprite|nil
function GameObject:sprite() end

---Gives the object a sprite, which is then removed with it. Another object that had this sprite loses it, and the sprite that this object had stays in the scene.
---@param sprite Sprite
function GameObject:set_sprite(sprite) end

---Returns the `self` of the object's script that has the id `component`, by default "script". It is nil if that component is no script, and an error if there is no such component.
---@param component? string
---@return any
function GameObject:script(component) end

---Adds a script, a factory, or a component of a type that C++ has registered, and calls its `init`. It is an error if the object already has a component with that id.
---@param component? ComponentDefinition
function GameObject:add_component(component) end

---Adds the script in the file `path` to the object, and calls its `init`. `component` is its id, by default "script". It is an error if the object already has a component with that id.
---@param path string
---@param component? string
function GameObject:add_script(path, component) end


---Calls a function later, in fixed steps on the clock of the script's collection. A timer ends with its script. `call` may be the id of a message to post to the script.
timer = {}

---Calls a function once, after a delay. Even with a delay of zero, the call is not made at once. A negative delay is an error.
---@param seconds number
---@param call fun()|string
---@param options? TimerOptions
---@return Timer
function timer.after(seconds, call, options) end

---Calls a function again and again, at an interval of at least 0.1 ms. The first call comes after one interval. It never drifts: a late cycle delivers every call that it missed.
---@param seconds number
---@param call fun()|string
---@param options? TimerOptions
---@return Timer
function timer.every(seconds, call, options) end


---Changes numbers over time. A tween ends with its script.
tween = {}

---Starts a tween that changes a number from `from` to `to` over the given time. It calls `set` with that number at once, and then in each fixed step.
---@param from number
---@param to number
---@param seconds number
---@param set fun(value: number)
---@param options? TweenOptions
---@return Timer
function tween.start(from, to, seconds, set, options) end

---Starts a tween that moves each field of `target` from its present value to the number under the same key in `goals`, over the given time. It is an error unless each goal, and its field, is a number.
---@param target table
---@param goals table
---@param seconds number
---@param options? TweenOptions
---@return Timer
function tween.fields(target, goals, seconds, options) end

---Starts a tween that plays a list of parts one after another.
---@param parts TweenPart[]
---@param options? SequenceOptions
---@return Timer
function tween.sequence(parts, options) end

---Starts a tween that plays a list of parts side by side. It lasts as long as the longest of them.
---@param parts TweenPart[]
---@param options? SequenceOptions
---@return Timer
function tween.together(parts, options) end

---Gives how much of a change is done when `progress`, from 0 to 1, of its time has passed. The result is exactly 0 up to a progress of 0, and exactly 1 from 1 on. In between, the `back` and `elastic` curves overshoot that range.
---@param easing Easing
---@param progress number
---@return number
function tween.ease(easing, progress) end


---Coroutines that wait. They end with their script.
task = {}

---Starts a task, which is a coroutine that can wait. It runs `body` at once, up to its first wait. The option `message` is an error here. A save does not hold tasks.
---@param body fun()
---@param options? TimerOptions
---@return Timer
function task.start(body, options) end

---Has the calling task wait for the given time, or without one until the next step. It is an error outside a task.
---@param seconds? number
function task.wait(seconds) end

---Has the calling task wait until a timer, a tween, another task or a sprite's scripted movement is over. It returns at once if that is so already. It is an error outside a task.
---@param other Timer|Sprite
function task.wait_for(other) end

---Notes how far a task's long work has come, from 0 to 1. If the cycle has spent enough time on such work, the task waits for its next turn. It is an error outside a task.
---@param fraction number
function task.progress(fraction) end

---Has the calling task wait until `condition` returns true, which is asked at once and then in each step. It is an error outside a task.
---@param condition fun(): boolean
function task.wait_until(condition) end

---Has the calling task wait until its script gets a message with that id, and returns the message's table and the sender's address. It is an error outside a task.
---@param id string
---@return table, string|nil
function task.wait_message(id) end


---The game's files. Pictures and fonts are loaded once, and shared.
assets = {}

---Loads a picture, which is read once and shared from then on. If `key` is given, pixels of that colour become transparent.
---@param path string
---@param key? Color
---@return Image
function assets.image(path, key) end

---Makes a new tilesheet, with no regions yet, from a picture that is read once and shared. If `key` is given, pixels of that colour become transparent.
---@param path string
---@param key? Color
---@return Tilesheet
function assets.tilesheet(path, key) end

---Decodes a PNG, JPEG, WebP, SVG, GIF, BMP, TGA or Aseprite file into pixels that a script can read and change; of an animation, the first frame. A missing or damaged file is an error.
---@param path string
---@return Bitmap
function assets.bitmap(path) end

---Loads a TrueType, OpenType or WOFF font, or a BMFont. It is read once, and shared from then on.
---@param path string
---@return Font
function assets.font(path) end

---Makes a new shader from a GLSL file. The code is read once and shared, and the uniforms are each shader's own.
---@param path string
---@return Shader
function assets.shader(path) end

---Loads the frames of an Aseprite file or its JSON export, a TexturePacker atlas, a GIF or a WebP. It is read once, and shared from then on. With a `layer`, the frames of an Aseprite file have only that layer or group.
---@param path string
---@param layer? string
---@return AnimationSheet
function assets.animations(path, layer) end

---Makes a new scene in each call, from a Tiled map or world, an LDtk project, or one level of a project, as in `game.ldtk#Cave`.
---@param path string
---@return Scene
function assets.map(path) end

---Returns the maps of a `.world` file or the levels of a `.ldtk` file, with their places, for a game that loads them one at a time.
---@param path string
---@return WorldMap[]
function assets.list_world(path) end

---Makes an empty scene, with no layers.
---@return Scene
function assets.new_scene() end

---Makes an image of that size in pixels, filled with one colour.
---@param width integer
---@param height integer
---@param color Color
---@return Image
function assets.new_image(width, height, color) end

---Makes a bitmap of that size in pixels, filled with one colour, which is by default transparent.
---@param width integer
---@param height integer
---@param color? Color
---@return Bitmap
function assets.new_bitmap(width, height, color) end

---Makes a tilesheet of an image, with no regions yet.
---@param image Image
---@return Tilesheet
function assets.new_tilesheet(image) end

---Makes a shader from GLSL code, with uniforms that start at zero. `name` stands for the file in errors.
---@param code string
---@param name string
---@return Shader
function assets.new_shader(code, name) end

---Lays out a text in a style, so that it can be measured, and drawn often with `Canvas:draw_text_layout`. A text of over 1 MiB, or a fault in its markup, is an error.
---@param text string
---@param style? TextStyle
---@return TextLayout
function assets.new_text_layout(text, style) end

---Makes an animation of frames that each have their own duration. By default it repeats. It is an error if there are no frames.
---@param frames AnimationFrame[]
---@param playback? Playback
---@return Animation
function assets.new_animation(frames, playback) end

---Reads all the bytes of a file, anew in each call. It is an error if the file is missing, or larger than 256 MiB.
---@param path string
---@return string
function assets.read(path) end

---Returns whether the game's files, or a mounted pack, have that file. It is an error if only the letter case of `path` is wrong and several files then fit.
---@param path string
---@return boolean
function assets.exists(path) end

---Gives the names of the files in `folder`, from all mounts, sorted. It leaves out subfolders, and is empty if there is no such folder.
---@param folder string
---@return string[]
function assets.list(folder) end

---Collects Lua's garbage, and then frees each loaded file that nothing refers to any more. Until this is called, such files stay in memory.
function assets.release_unused() end

---Lists the files that are in memory, in the order of their paths.
---@return LoadedResource[]
function assets.loaded() end

---Reads a loaded file again, so that everything which uses it shows the new contents. Gives false if nothing has been loaded from it. If the file is missing or damaged, that is an error and the old contents stay.
---@param path string
---@return boolean
function assets.reload(path) end

---Whether files are reloaded when they are saved, as they are with the flag `--watch`.
---@return boolean
function assets.watching() end

---Raised when a watched file has been saved and the change has taken effect, with the file's path.
---@param handler fun(path: string)
---@return Subscription
function assets.on_reloaded(handler) end

---Raised when a watched file has been saved and cannot be loaded, with its path and the cause. The old contents stay, and the cause is logged too.
---@param handler fun(path: string, cause: string)
---@return Subscription
function assets.on_reload_failed(handler) end


---Pixels in memory. They count from 0.
---@class Bitmap
local Bitmap = {}

---Returns the bitmap's width and height, in pixels.
---@return integer, integer
function Bitmap:size() end

---Returns the colour of the pixel at (x, y), counted from 0. A pixel outside the bitmap is an error.
---@param x integer
---@param y integer
---@return Color
function Bitmap:get(x, y) end

---Replaces the colour of the pixel at (x, y), counted from 0. A pixel outside the bitmap is an error. Colours are stored premultiplied, so a translucent one may come back rounded.
---@param x integer
---@param y integer
---@param color Color
function Bitmap:set(x, y, color) end

---Makes all pixels of exactly that colour transparent.
---@param color Color
function Bitmap:erase_color(color) end

---Returns the bytes of a PNG file of the bitmap. They are empty if it has no pixels, or memory has run out.
---@return string
function Bitmap:to_png() end

---Returns an image of a copy of the bitmap's pixels, which can be drawn. Later changes to the bitmap do not show in it.
---@return Image
function Bitmap:image() end


---A picture with named regions of equal frames.
---@class Tilesheet
local Tilesheet = {}

---Returns whether the sheet has a picture, and has not been disposed of.
---@return boolean
function Tilesheet:exists() end

---Lets go of the sheet's picture and regions, and calls the handlers of `on_disposed`. Frames that were taken from it go on working.
function Tilesheet:dispose() end

---Raised when `dispose` has let go of the sheet's picture.
---@param handler fun()
---@return Subscription
function Tilesheet:on_disposed(handler) end

---Gives a name to a grid of frames in the picture. It is an error if the name is taken, or if the region is not in the picture or has no room for a frame.
---@param name string
---@param region? SheetRegion
function Tilesheet:add_region(name, region) end

---Returns one frame of a region, counted row by row, and by default the first. An unknown region or frame is an error.
---@param region string
---@param index? integer
---@return Image
function Tilesheet:frame(region, index) end

---Returns the frame in a column and a row of a region, which both count from 0, as cells do. An unknown region or frame is an error.
---@param region string
---@param column integer
---@param row integer
---@return Image
function Tilesheet:frame_at(region, column, row) end

---Returns all frames of a region, row by row, as for an animation. An unknown region is an error.
---@param region string
---@return Image[]
function Tilesheet:frames(region) end

---Returns how many columns and rows of frames a region has. An unknown region is an error.
---@param region string
---@return integer, integer
function Tilesheet:grid(region) end


---Text that is shaped and broken into lines.
---@class TextLayout
local TextLayout = {}

---Lays out another text and style in the same memory. After an error, the layout is as it was.
---@param text string
---@param style? TextStyle
function TextLayout:set(text, style) end

---Returns the text as it was given, with any tags.
---@return string
function TextLayout:text() end

---Returns the style that the text was laid out with.
---@return TextStyle
function TextLayout:style() end

---Returns the width of the longest line and the height of all lines, in pixels. An outline and a shadow lie beyond that.
---@return number, number
function TextLayout:size() end

---Returns the text without its tags. Offsets into a layout count the bytes of this.
---@return string
function TextLayout:plain_text() end

---Returns the target of the `[link]` at a point, or none if there is no link. The point is in pixels from the text's top left corner.
---@param x number
---@param y number
---@return string|nil
function TextLayout:link_at(x, y) end

---Returns how many lines the text has, counting those that wrapping has made.
---@return integer
function TextLayout:line_count() end

---Returns the index of the last byte of the cluster that holds the given byte of the plain text. Both count from 1, as in `string.sub`. A cluster is what a reader takes for one character, such as a letter with its accents, or else a ligature.
---@param index integer
---@return integer
function TextLayout:cluster_end(index) end


---A picture, or a rectangle of one.
---@class Image
local Image = {}

---Returns the image's width and height, in pixels.
---@return integer, integer
function Image:size() end

---Returns an image of a rectangle of this one, in pixels from its top left corner. The two share their pixels. It is an error unless the rectangle has a size and lies inside the image.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return Image
function Image:region(x, y, width, height) end

---Returns one frame of a sheet of equal frames of the given size, counted row by row. It is an error if there is no such frame.
---@param index integer
---@param width integer
---@param height integer
---@return Image
function Image:frame(index, width, height) end

---Gives the whole picture the pixels of a bitmap, in every copy and region of it. Regions keep their rectangles.
---@param bitmap Bitmap
function Image:replace(bitmap) end

---Overwrites a part of this image with a bitmap, whose top left corner goes at (x, y), in every copy and region of the picture. It costs as much as the bitmap is large. It is an error if the bitmap does not fit, and for a render target or a frame of an animation sheet.
---@param x integer
---@param y integer
---@param bitmap Bitmap
function Image:update(x, y, bitmap) end

---Returns an animation of all the image's frames of the given size in pixels, row by row, each of which shows for `seconds`. By default it repeats. It is an error if not even one frame fits.
---@param width integer
---@param height integer
---@param seconds number
---@param playback? Playback
---@return Animation
function Image:animation(width, height, seconds, playback) end


---A typeface, with the fallbacks that are tried for characters that it lacks. The default font is always tried last.
---@class Font
local Font = {}

---Returns this font with `fallback` tried for characters that it and its earlier fallbacks lack. More than 16 fallbacks are an error.
---@param fallback Font
---@return Font
function Font:with_fallback(fallback) end


---GLSL, with values for its uniforms. The CPU renderer ignores it.
---@class Shader
local Shader = {}

---Returns a shader with the same code and uniforms of its own, which start with the values that these have.
---@return Shader
function Shader:clone() end

---Sets a `float`, `int` or `bool` uniform. It is an error unless the code declares a uniform of that name that takes one number.
---@param uniform string
---@param value number
function Shader:set(uniform, value) end

---Sets a vector, a matrix by columns, or an array from a list of all of its numbers. It is an error unless the code declares a uniform of that name that takes so many.
---@param uniform string
---@param values number[]
function Shader:set_numbers(uniform, values) end

---Sets a `vec4` uniform to a colour, which arrives premultiplied. It is an error unless the code declares a uniform of that name that takes four numbers.
---@param uniform string
---@param color Color
function Shader:set_color(uniform, color) end

---Sets a `sampler2D` uniform to an image, which repeats, and whose sampling is by default `bilinear`. It is an error if the code declares no such uniform, or if the image is a region and not a whole picture.
---@param uniform string
---@param image Image
---@param sampling? Sampling
function Shader:set_image(uniform, image, sampling) end


---A list of frames and the order in which they play. Copies are cheap. It changes only if it is from a sheet that is reloaded.
---@class Animation
local Animation = {}

---Returns a chain that plays this animation once through, with all that already follows it, and then `next`. A chain may have up to 64 links.
---@param next Animation
---@return Animation
function Animation:followed_by(next) end

---Returns whether the animation plays once, repeats, or goes there and back.
---@return Playback
function Animation:playback() end

---Returns the animation that follows this one in a chain, or none.
---@return Animation|nil
function Animation:next() end

---Returns an animation with the same frames and another playback. What follows this one in a chain is left out.
---@param playback Playback
---@return Animation
function Animation:with_playback(playback) end

---Returns the animation's frames, without those of what follows it in a chain.
---@return AnimationFrame[]
function Animation:frames() end


---The frames of an Aseprite file, an atlas, a GIF or a WebP.
---@class AnimationSheet
local AnimationSheet = {}

---Returns an animation of every frame of the sheet, which repeats.
---@return Animation
function AnimationSheet:all() end

---Returns the animation of that name: an Aseprite tag in its direction, or an animation of an atlas. It repeats unless the tag has a count.
---@param name string
---@return Animation
function AnimationSheet:tag(name) end

---Returns the names that `tag` takes, in the file's order.
---@return string[]
function AnimationSheet:tag_names() end

---Returns the image of that name: a frame of an atlas, or what an Aseprite slice cuts from the first frame that it is in.
---@param name string
---@return Image
function AnimationSheet:image(name) end

---Returns where the image of that name lies in its frame, in pixels, with its pivot and its borders.
---@param name string
---@return Slice
function AnimationSheet:slice(name) end

---Returns the names that `image` and `slice` take, in the file's order.
---@return string[]
function AnimationSheet:image_names() end

---Returns the names of an Aseprite file's layers, from the lowest up. One in a group is called `group/layer`.
---@return string[]
function AnimationSheet:layer_names() end

---Returns an Aseprite file's user data: `sprite`, and by their names `layers`, `tags` and `slices`. Each has `text`, `color` and its own properties, if those are set. `cels` has the same for each layer, by frames from 1.
---@return table
function AnimationSheet:user_data() end


---The surface that the game is shown on, and its views. Its pixels are those of the logical size, if one is set.
screen = {}

---The scene that the surface shows. At first it is an empty one.
---@return Scene
function screen.scene() end

---Shows another scene from the next frame on, and keeps that scene alive for as long as it is shown. With a transition, the new scene runs at once, and a still picture of the old one gives way to it in real time.
---@param scene Scene
---@param transition? Transition
function screen.set_scene(scene, transition) end

---Returns one of the views through which the scene is shown, by default the first. At first there is one, which fills the screen. It is an error if there is no such view.
---@param index? integer
---@return View
function screen.view(index) end

---Returns the camera of the first view.
---@return Camera
function screen.camera() end

---Returns how many views the screen has.
---@return integer
function screen.view_count() end

---Adds a view over the others, and returns it. Its area is in fractions of the surface, each from 0 to 1, so (0.5, 0, 0.5, 1) is the right half at any size.
---@param x number
---@param y number
---@param width number
---@param height number
---@return View
function screen.add_view(x, y, width, height) end

---The size of the surface in its own pixels, which views, overlays and the mouse all use. It is the logical size if there is one, and otherwise the window's size in the desktop's units.
---@return integer, integer
function screen.size() end

---Fixes the size that the game sees, up to 16,384 pixels on each axis, and scales that to the window. Frames are still drawn at the display's resolution, unless the scaling is `pixelated`. Zero on one axis fills the window along it, and zero on both removes the logical size. The default scaling is `letterbox`.
---@param width integer
---@param height integer
---@param scaling? Scaling
function screen.set_logical_size(width, height, scaling) end

---Whether the window fills the display.
---@return boolean
function screen.fullscreen() end

---Asks the window to fill the display, or to stop doing so. It takes effect a moment later.
---@param fullscreen boolean
function screen.set_fullscreen(fullscreen) end

---Whether the window is minimised, or the page's tab is out of sight. No frames are drawn then.
---@return boolean
function screen.hidden() end

---Raised when the window is minimised or the page's tab goes out of sight, with true, and when it is back, with false. True is the time to save: a hidden page gets no cycle after this one until it is shown, and may be closed without another word.
---@param handler fun(hidden: boolean)
---@return Subscription
function screen.on_hidden_changed(handler) end

---Gives a copy of the last frame, in the display's pixels, so it differs between machines. It is empty before the first frame.
---@return Bitmap
function screen.capture() end

---Describes the renderer that draws the surface's frames. It differs between machines.
---@return RendererInfo
function screen.renderer() end

---Raised when the surface has been given a scene to show, with the old scene and the new.
---@param handler fun(old: Scene, new: Scene)
---@return Subscription
function screen.on_scene_changed(handler) end

---Raised when a view has been added, with that view.
---@param handler fun(view: View)
---@return Subscription
function screen.on_view_added(handler) end

---Raised when a view has been removed, with a handle to it that is good only for comparing.
---@param handler fun(view: View)
---@return Subscription
function screen.on_view_removed(handler) end

---Raised when the window or the logical size has changed, with the surface's size in its own pixels. The views have been laid out by then.
---@param handler fun(width: integer, height: integer)
---@return Subscription
function screen.on_resized(handler) end

---Raised when a transition has ended and the old scene has gone from sight. It is not raised if the scene was changed again before that.
---@param handler fun()
---@return Subscription
function screen.on_transition_completed(handler) end


---A rectangle of the screen, and the camera that fills it.
---@class View
local View = {}

---Returns the camera that decides which part of the world the view shows.
---@return Camera
function View:camera() end

---Returns the drawings that lie over the scene, such as a score. They are placed in pixels of the screen from the view's top left corner, and stay when the scene changes.
---@return Drawings
function View:drawings() end

---Returns the effects that fade, slide, shake or flash the whole view.
---@return Effects
function View:effects() end

---Returns the rectangle that the view covers, in pixels of the screen.
---@return integer, integer, integer, integer
function View:target_rect() end

---Sets the rectangle that the view covers, in fractions of the screen, each from 0 to 1. So (0.5, 0, 0.5, 1) is the right half at any size.
---@param x number
---@param y number
---@param width number
---@param height number
function View:set_area(x, y, width, height) end

---Returns the shader that runs on the picture of the whole view, or none.
---@return Shader|nil
function View:shader() end

---Sets a shader that runs on the picture of the whole view. None takes it away. The CPU renderer ignores shaders.
---@param shader? Shader
function View:set_shader(shader) end

---Returns the filters that are applied to the picture of the whole view.
---@return Filters
function View:filters() end

---Replaces all filters on the picture of the whole view. They are in pixels of the screen, from the view's top left corner. An empty table takes them away.
---@param filters? Filters
function View:set_filters(filters) end

---Converts a point from pixels of the screen, such as the mouse's position, to pixels of the world.
---@param x number
---@param y number
---@return number, number
function View:to_world(x, y) end

---Converts a point from pixels of the world to pixels of the screen.
---@param x number
---@param y number
---@return number, number
function View:to_screen(x, y) end

---Converts a point from pixels of the screen to pixels of a layer, allowing for the layer's origin and parallax.
---@param layer Layer
---@param x number
---@param y number
---@return number, number
function View:to_layer(layer, x, y) end

---Raised when the view has been moved or resized, with its new rectangle in pixels of the screen.
---@param handler fun(x: integer, y: integer, width: integer, height: integer)
---@return Subscription
function View:on_target_rect_changed(handler) end

---Returns the cell of a layer that shows at a point of the screen, allowing for the layer's origin, parallax and wrapping.
---@param layer Layer
---@param x number
---@param y number
---@return integer, integer
function View:cell_at(layer, x, y) end

---Removes the view, with its drawings. Any later use of it is an error.
function View:remove() end


---Which part of the world a view shows.
---@class Camera
local Camera = {}

---Returns the point of the world at the centre of the view, as limited by the bounds. Until a position is set, the view's top left corner shows that of the bounds, or with none the world's (0, 0).
---@return number, number
function Camera:position() end

---Centres the view on a point of the world at once. This ends a pan, but not the following of a sprite.
---@param x number
---@param y number
function Camera:set_position(x, y) end

---Returns the zoom: how many pixels of the screen one pixel of the world covers.
---@return number
function Camera:zoom() end

---Sets the zoom, from 1/256 to 256. At 2, everything looks twice as large.
---@param zoom number
function Camera:set_zoom(zoom) end

---Returns the camera's clockwise rotation about the centre of the view. In degrees.
---@return number
function Camera:rotation() end

---Sets the camera's clockwise rotation about the centre of the view. The world is seen to turn the other way.
---@param degrees number
function Camera:set_rotation(degrees) end

---Sets the zoom, and moves the camera so that the given point of the world stays where it is in the view, as far as the bounds allow.
---@param x number
---@param y number
---@param zoom number
function Camera:zoom_about(x, y, zoom) end

---Moves the camera at once by a distance, in pixels of the world.
---@param dx number
---@param dy number
function Camera:pan_by(dx, dy) end

---Stops following any sprite, and glides to a point of the world over the given time, easing in and out.
---@param x number
---@param y number
---@param seconds number
function Camera:pan_to(x, y, seconds) end

---Returns whether a glide that `pan_to` began is still under way.
---@return boolean
function Camera:panning() end

---Centres the camera on a sprite, and then keeps that in view until it is removed or `stop_following` is called. In a layer that wraps, the camera follows the nearest copy. While another scene is shown, it waits.
---@param sprite Sprite
---@param options? FollowOptions
function Camera:follow(sprite, options) end

---Stops following a sprite, and leaves the camera where it is.
function Camera:stop_following() end

---Keeps the view inside a rectangle of the world, or centres it on one that is too small to fill it. A rectangle with no size means no limit. With no arguments, as at first, the scene's bounds apply.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function Camera:set_bounds(x, y, width, height) end

---Returns the steps in which the camera scrolls. At first they are `screen`.
---@return PixelSnapping
function Camera:snapping() end

---Sets the steps in which the camera scrolls.
---@param snapping PixelSnapping
function Camera:set_snapping(snapping) end

---Raised when the zoom has changed, with the new zoom.
---@param handler fun(zoom: number)
---@return Subscription
function Camera:on_zoom_changed(handler) end

---Returns the rectangle of the world that is in view. If the camera is turned, it is the upright box around what is in view.
---@return number, number, number, number
function Camera:visible_area() end


---What moves, fades or hides a whole view or layer.
---@class Effects
local Effects = {}

---Makes the picture appear by a transition. It starts from hidden, unless that effect is part of the way there.
---@param transition? Transition
function Effects:show(transition) end

---Makes the picture disappear by a transition. It stays hidden until it is shown with the same effect, or `reset` is called.
---@param transition? Transition
function Effects:hide(transition) end

---Shakes the picture, less and less until the shake's time is over.
---@param options? ShakeOptions
function Effects:shake(options) end

---Covers the picture with a colour that fades away over the given time: by default white, in 0.15 seconds.
---@param color? Color
---@param seconds? number
function Effects:flash(color, seconds) end

---Ends all effects at once, without their events, and leaves the picture plain and in full view.
function Effects:reset() end

---Returns whether any effect is under way.
---@return boolean
function Effects:running() end

---Raised when an effect has run to its end, with the kind of that effect.
---@param handler fun(effect: Effect)
---@return Subscription
function Effects:on_completed(handler) end


---The window or the page, and the desktop around it. A change takes effect a moment later.
window = {}

---The text in the window's title bar.
---@return string
function window.title() end

---Sets the text in the window's title bar.
---@param title string
function window.set_title(title) end

---Sets the window's icon to a copy of a picture, which has 1 to 1,024 pixels on each side. Most Wayland desktops ignore it.
---@param image Image
function window.set_icon(image) end

---The size of the window in the desktop's units, whatever the logical size is. A display at 200% has two pixels for each unit.
---@return integer, integer
function window.size() end

---Asks for another size of window, from 1 to 16,384 on each axis in the desktop's units. `screen.on_resized` tells when it has come. A page keeps the size that the browser gives it.
---@param width integer
---@param height integer
function window.set_size(width, height) end

---Whether showing a frame waits for the display's refresh, where it can.
---@return boolean
function window.vsync() end

---Sets whether showing a frame waits for the display's refresh, where it can. Without that, frames may tear.
---@param vsync boolean
function window.set_vsync(vsync) end

---Lists the player's displays. There is at least one.
---@return DisplayInfo[]
function window.displays() end

---The index in `displays` of the display that the window is on.
---@return integer
function window.display() end

---Puts the window in the middle of the display that has this index in `displays`. Any other index is an error. Wayland lets no program move its window.
---@param index integer
function window.set_display(index) end

---Shows one of the system's pointers over the window, or hides the pointer.
---@param shape Cursor
function window.set_cursor(shape) end

---Shows a copy of an image as the mouse pointer. It has 1 to 128 pixels on each side, and the screen's logical size does not scale it. (x, y) is the pixel of the image that points, and must lie inside it.
---@param image Image
---@param x number
---@param y number
function window.set_cursor_image(image, x, y) end

---Lists the player's languages, such as "pt-BR" and "en", with the best first. It is empty if they are not known.
---@return string[]
function window.locales() end

---Opens a URL in the player's browser or mail program. A replay opens nothing. It is an error unless the URL starts with `https://`, `http://` or `mailto:`, and has at most 2,048 bytes.
---@param url string
function window.open_url(url) end


---A level. It lasts while it is shown, is a collection's, or a script refers to it.
---@class Scene
local Scene = {}

---Adds a layer to the scene, and returns it.
---@param options? LayerOptions
---@return Layer
function Scene:add_layer(options) end

---Returns the lowest layer of that name. It is an error if there is none.
---@param name string
---@return Layer
function Scene:layer(name) end

---Returns all of the scene's layers, from back to front.
---@return Layer[]
function Scene:layers() end

---Returns the first marker of that name. It is an error if there is none.
---@param name string
---@return Marker
function Scene:marker(name) end

---Returns the first marker with that id, which in a map is the id of the object. It is an error if there is none.
---@param id integer
---@return Marker
function Scene:marker_with_id(id) end

---Returns all of the scene's markers, in the order in which they were added.
---@return Marker[]
function Scene:markers() end

---Adds a marker to the scene. It makes no sprite, obstacle or game object.
---@param marker? MarkerOptions
function Scene:add_marker(marker) end

---Returns the markers of that type, in the order in which they were added.
---@param type string
---@return Marker[]
function Scene:markers_of_type(type) end

---Returns the first sprite of that name, from the lowest layer up. It is an error if there is none.
---@param name string
---@return Sprite
function Scene:sprite(name) end

---Returns all sprites of that type, from the lowest layer up.
---@param type string
---@return Sprite[]
function Scene:sprites_of_type(type) end

---Does `sprites[i]:set_position(xs[i], ys[i])` for each of a list of the scene's sprites, in one call that is faster than a loop. It is an error unless the three lists are equally long.
---@param sprites Sprite[]
---@param xs number[]
---@param ys number[]
function Scene:set_positions(sprites, xs, ys) end

---Makes a kind of tile, and returns it for use with `set_tile` on any of the scene's layers.
---@param definition? TileDefinition
---@return integer
function Scene:define_tile(definition) end

---Returns the image, the type, the properties and the rest that define a tile. The empty tile has an empty definition, and a tile that the scene has not defined is an error.
---@param tile integer
---@return TileDefinition
function Scene:definition(tile) end

---Returns the tile that has that id in the tileset of that name, as Tiled shows it. It is an error if there is none.
---@param tileset string
---@param id integer
---@return integer
function Scene:tile(tileset, id) end

---Returns the first tile that was defined with that type. It is an error if there is none.
---@param type string
---@return integer
function Scene:tile_of_type(type) end

---Returns the number of the same tile with other flips, for use with `set_tile`. For hexagons, `sixth_turns` then turns it clockwise by so many times 60 degrees. Both replace what the tile had, so with neither the result is the plain tile.
---@param tile integer
---@param flip? Flip
---@param sixth_turns? integer
---@return integer
function Scene:flipped(tile, flip, sixth_turns) end

---Gives a picture a normal map, by which lights shade the sprites, tiles and backdrops that show `picture` or a region of it. `normals` is laid out in the same way, with red to the right and green upward, and none takes the normal map away. It is an error unless both are whole pictures of one size.
---@param picture Image
---@param normals? Image
function Scene:set_normal_map(picture, normals) end

---Adds a set of tiles that join up, for use with `paint_terrain` on any of the scene's layers.
---@param set? TerrainSet
function Scene:add_terrain_set(set) end

---Returns whether the scene's animated tiles play, as they do at first.
---@return boolean
function Scene:animates_tiles() end

---Plays or pauses all of the scene's animated tiles.
---@param animates boolean
function Scene:set_animates_tiles(animates) end

---Returns the rectangle of the world that cameras and paths stay inside. One with no size, as in a scene that is made in code, means no limit.
---@return number, number, number, number
function Scene:bounds() end

---Sets the rectangle of the world that cameras and paths stay inside. One with no size means no limit.
---@param x number
---@param y number
---@param width number
---@param height number
function Scene:set_bounds(x, y, width, height) end

---Returns the colour that views show behind all layers. It is transparent at first.
---@return Color
function Scene:background() end

---Sets the colour that views show behind all layers.
---@param color Color
function Scene:set_background(color) end

---Returns the path of the map that the scene was loaded from. It is empty if the scene was made in code.
---@return string
function Scene:map() end

---Returns the point of the world from which parallax is measured. When a camera is centred there, parallax shifts no layer.
---@return number, number
function Scene:parallax_origin() end

---Sets the point of the world from which parallax is measured. When a camera is centred there, parallax shifts no layer.
---@param x number
---@param y number
function Scene:set_parallax_origin(x, y) end

---Returns the scene's type, which Tiled calls the class of the map.
---@return string
function Scene:type() end

---Sets the scene's type, which is for the game's own use.
---@param type string
function Scene:set_type(type) end

---Returns a copy of the scene's custom properties, which are at first those of its map. `set_properties` changes them.
---@return table
function Scene:properties() end

---Replaces all of the scene's custom properties with a copy of a table of data.
---@param properties table
function Scene:set_properties(properties) end

---Raised when a layer has been added to the scene, with that layer.
---@param handler fun(layer: Layer)
---@return Subscription
function Scene:on_layer_added(handler) end

---Raised when a layer has been removed, with a handle to it that is good only for comparing.
---@param handler fun(layer: Layer)
---@return Subscription
function Scene:on_layer_removed(handler) end

---Raised when a sprite has been added to any of the scene's layers or cloned, with the new sprite.
---@param handler fun(sprite: Sprite)
---@return Subscription
function Scene:on_sprite_created(handler) end

---Raised when hot reload has brought changes in from the scene's map.
---@param handler fun()
---@return Subscription
function Scene:on_map_reloaded(handler) end

---Adds a fixed figure, or a shape such as a marker's, that is in the way as a tile is. It is in pixels of the world. Its kind is `platform`, as by default, `one_way` or `trigger`; `solid` and `ghost` count as `platform`. Its collision group is by default "tiles". Contacts report its `id`, by default 0, and `remove_obstacles` takes it.
---@param shape Shape|Figure
---@param kind? ColliderKind
---@param group? string
---@param id? integer
function Scene:add_obstacle(shape, kind, group, id) end

---Removes all obstacles that were given that id. Those from a map have the ids of their objects.
---@param id integer
function Scene:remove_obstacles(id) end

---Declares a collision group, so that filters may name it while nothing is in it. Naming one in a collider does that too. A scene has up to 32 groups.
---@param name string
function Scene:add_group(name) end

---Casts a ray between two points of the world, and returns its first hit on a collider, rigid body, tile or obstacle, or none. What the ray starts in does not count, and what is one-way is hit only from above. A ray of over 1,000,000 pixels is an error.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param filter? QueryFilter
---@return RayHit|nil
function Scene:cast_ray(x, y, to_x, to_y, filter) end

---Returns the polygon of all that can be seen from a point of the world, clockwise, up to `range` pixels away and 8,192 at most. The tiles, obstacles and colliders of `groups` block the sight, or with no groups all that are solid. What the point lies in does not.
---@param x number
---@param y number
---@param range number
---@param groups? string[]
---@return Point[]
function Scene:sight_polygon(x, y, range, groups) end

---Moves a figure between two points of the world, and returns its first hit on a collider, rigid body, tile or obstacle, or none. The figure is measured from the first point, and what it starts in does not count.
---@param figure? Figure
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param filter? QueryFilter
---@return RayHit|nil
function Scene:cast_figure(figure, x, y, to_x, to_y, filter) end

---Returns all that overlaps a rectangle of the world: tiles, colliders and rigid shapes, each from the oldest on, and then obstacles.
---@param x number
---@param y number
---@param width number
---@param height number
---@param filter? QueryFilter
---@return Collidee[]
function Scene:overlapping(x, y, width, height, filter) end

---Returns all that overlaps a figure, which is in pixels of the world: tiles, colliders and rigid shapes, each from the oldest on, and then obstacles.
---@param figure? Figure
---@param filter? QueryFilter
---@return Collidee[]
function Scene:overlapping_figure(figure, filter) end

---Returns whether colliders, obstacles, rigid bodies and joints are outlined.
---@return boolean
function Scene:show_colliders() end

---Sets whether outlines of colliders, obstacles, rigid bodies and joints are drawn over the scene.
---@param show boolean
function Scene:set_show_colliders(show) end

---Raised when any sprite begins to touch something, with the contact. It comes after the sprites have moved in a step, and after all exits. Each of two sprites is told, the older first.
---@param handler fun(contact: Contact)
---@return Subscription
function Scene:on_collision_entered(handler) end

---Raised in each further step in which a sprite still touches something, with the contact. It comes after all exits. Each of two sprites is told, the older first.
---@param handler fun(contact: Contact)
---@return Subscription
function Scene:on_collision_stayed(handler) end

---Raised in the first step in which a sprite has ceased to touch something, with the contact. It comes after the sprites have moved, and before all entries and stays. Each of two sprites is told, the older first.
---@param handler fun(contact: Contact)
---@return Subscription
function Scene:on_collision_exited(handler) end

---Adds a rigid body to the scene, and returns it. It meets other bodies and colliders, and tiles and obstacles once the scene has a level body. A dynamic body with no mass is an error.
---@param options? RigidBodyOptions
---@return RigidBody
function Scene:add_body(options) end

---Adds a fixed rigid body of the solid and one-way tiles and obstacles, so that other bodies meet those, and returns it. It follows their edits, and has the friction, the bounce, the category and the mask of `material`. Of several, the newest counts.
---@param material? RigidShape
---@return RigidBody
function Scene:add_level_body(material) end

---Ties two rigid bodies of the scene together, and returns the joint. It is an error if a body is missing, or both are the same.
---@param options? JointOptions
---@return Joint
function Scene:add_joint(options) end

---Returns all of the scene's rigid bodies, from the oldest on.
---@return RigidBody[]
function Scene:bodies() end

---Returns all of the scene's joints, from the oldest on.
---@return Joint[]
function Scene:joints() end

---Returns the gravity on rigid bodies, in pixels a second squared. At first it is 600 downward.
---@return number, number
function Scene:gravity() end

---Sets the gravity on rigid bodies, in pixels a second squared. Other sprites fall only by their `motion`.
---@param x number
---@param y number
function Scene:set_gravity(x, y) end

---Raised when two rigid bodies begin to touch, with the contact. It comes once for each pair of their shapes, and each tile and obstacle is a shape of the level's body. It comes after the step, so a handler may add and remove anything.
---@param handler fun(contact: RigidContact)
---@return Subscription
function Scene:on_contact_began(handler) end

---Raised when two shapes of rigid bodies have parted, with the contact. It comes after the step, so a handler may add and remove anything.
---@param handler fun(contact: RigidContact)
---@return Subscription
function Scene:on_contact_ended(handler) end

---Raised when a joint has broken under its load, with that joint. It is already gone, so the handle is good only for comparing.
---@param handler fun(joint: Joint)
---@return Subscription
function Scene:on_joint_broke(handler) end


---One plane of a scene: tiles, sprites and drawings. Cells count from 0, as in Tiled.
---@class Layer
local Layer = {}

---Returns whether the layer and its scene are still there.
---@return boolean
function Layer:exists() end

---Removes the layer at once, with its tiles, sprites and drawings. It does nothing if the layer is already gone.
function Layer:remove() end

---Returns the name that the layer was given, by which its scene finds it.
---@return string
function Layer:name() end

---Returns the layer's type, which Tiled calls its class.
---@return string
function Layer:type() end

---Returns a copy of the custom properties that the layer has from its map or its options.
---@return table
function Layer:properties() end

---Adds a sprite to the layer, and returns it. The handlers of the scene's `on_sprite_created` are called.
---@param options? SpriteOptions
---@return Sprite
function Layer:add_sprite(options) end

---Returns all of the layer's sprites, in the order in which they were added.
---@return Sprite[]
function Layer:sprites() end

---Returns the visible sprites whose pictures hold a point of the layer, in the order in which they were added. A picture counts as its whole rectangle, scaled and turned.
---@param x number
---@param y number
---@return Sprite[]
function Layer:sprites_at(x, y) end

---Returns the visible sprites whose `bounds` overlap a rectangle of the layer, in the order in which they were added. It goes by their pictures, and not by their colliders.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Sprite[]
function Layer:sprites_in(x, y, width, height) end

---Returns the layer's drawings, such as shapes, text and lights. They are placed in pixels of the layer.
---@return Drawings
function Layer:drawings() end

---Returns the effects that fade, slide, shake or flash this layer alone.
---@return Effects
function Layer:effects() end

---Returns the tile in a cell, as a number that includes its flips, or 0 if the cell is empty.
---@param column integer
---@param row integer
---@return integer
function Layer:tile(column, row) end

---Puts one of the scene's tiles in a cell, which may be up to a million columns and rows from (0, 0). The tile 0 clears the cell.
---@param column integer
---@param row integer
---@param tile integer
function Layer:set_tile(column, row, tile) end

---Returns the colour that multiplies those of the tile in a cell. It is white until it is set.
---@param column integer
---@param row integer
---@return Color
function Layer:cell_tint(column, row) end

---Sets a colour that multiplies those of whichever tile is in a cell. A transparent one hides the tile, which still collides.
---@param column integer
---@param row integer
---@param color Color
function Layer:set_cell_tint(column, row, color) end

---Returns the block that holds every cell that has ever had a tile, as its first column and row and how many of each it spans.
---@return integer, integer, integer, integer
function Layer:used_cells() end

---The width and the height of a cell, in pixels.
---@return integer, integer
function Layer:cell_size() end

---The shape and the arrangement of the cells.
---@return Projection
function Layer:projection() end

---Which lines of cells are shifted. It matters only on a staggered or hexagonal grid.
---@return Stagger
function Layer:stagger() end

---Replaces the layer's grid, which gives the shape and the place of each cell. Tiles stay in their cells.
---@param grid? GridOptions
function Layer:set_grid(grid) end

---Gives the upright box around a cell, in pixels of the layer.
---@param column integer
---@param row integer
---@return number, number, number, number
function Layer:cell_bounds(column, row) end

---Gives the four or six corners of a cell in clockwise order, in pixels of the layer.
---@param column integer
---@param row integer
---@return Point[]
function Layer:cell_outline(column, row) end

---Gives the point at which the bottom left corner of a cell's tile is drawn, in pixels of the layer.
---@param column integer
---@param row integer
---@return number, number
function Layer:tile_anchor(column, row) end

---Returns the cell that holds a point, which is in pixels of the layer. If the layer wraps, the cell is brought into range.
---@param x number
---@param y number
---@return integer, integer
function Layer:cell_at(x, y) end

---Gives the centre of a cell, in pixels of the layer.
---@param column integer
---@param row integer
---@return number, number
function Layer:cell_center(column, row) end

---Gives the four or six cells that share an edge with a cell, in clockwise order. With `diagonals`, it also gives those that share only a corner, of which a hexagon has none.
---@param column integer
---@param row integer
---@param diagonals? boolean
---@return Cell[]
function Layer:neighbors(column, row, diagonals) end

---Fills a cell with a terrain from one of the scene's terrain sets, and changes the tiles around it to fit, as Tiled's terrain brush does. An empty name for `terrain` erases. An unknown set or terrain is an error.
---@param column integer
---@param row integer
---@param set string
---@param terrain string
function Layer:paint_terrain(column, row, set, terrain) end

---Returns the collision shapes of the tile in a cell, flipped and placed as the tile is drawn, in pixels of the layer.
---@param column integer
---@param row integer
---@return CollisionShape[]
function Layer:collision_shapes(column, row) end

---Returns the animator of one cell, as for a door or a chest. The frames that it plays must be tiles.
---@param column integer
---@param row integer
---@return Animator
function Layer:animator(column, row) end

---Finds the cheapest way between two cells by A*, and returns its cells with both ends, or an empty list if there is no way. The start may be blocked, but the goal must be open. On a layer that wraps, the way may run beyond the edge. A search that gives up at `max_cells` is an error.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@param options? PathOptions
---@return Cell[]
function Layer:find_path(column, row, to_column, to_row, options) end

---Searches as `find_path` does, but looks at only `cells_per_step` cells in each fixed step, by default 4,096, and then calls `done` with the result. The search ends early if what this returns is disconnected, or the layer goes.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@param done fun(result: PathResult)
---@param options? PathOptions
---@param cells_per_step? integer
---@return Subscription
function Layer:find_path_later(column, row, to_column, to_row, done, options, cells_per_step) end

---Finds a smoothed path between two points for a sprite's `follow_path`. It returns the points between which the walker's centre can go straight, with both ends, or an empty list if there is no way. All points are in pixels of the layer. A search that gives up at `max_cells` is an error.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param options? PathOptions
---@return Point[]
function Layer:find_route(x, y, to_x, to_y, options) end

---Returns whether a walker has any way between two cells, without searching for it. What it finds is remembered until the level changes.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@param walker? Walker
---@return boolean
function Layer:connected(column, row, to_column, to_row, walker) end

---Returns the direction in which a walker's centre should go from a point to reach a goal, both in pixels of the layer. It has a length of 1, or is zero if there is no way or the walker is there. All who ask for one goal share a flow field, so each call costs little.
---@param x number
---@param y number
---@param goal_x number
---@param goal_y number
---@param walker? Walker
---@return number, number
function Layer:direction_to(x, y, goal_x, goal_y, walker) end

---Returns the cells that cost no more than `budget` to reach from a cell, each with its cost: that cell itself, and then the cheapest first. A search that gives up at `max_cells` is an error.
---@param column integer
---@param row integer
---@param budget number
---@param options? PathOptions
---@return Reach[]
function Layer:reachable(column, row, budget, options) end

---Returns how many steps across the edges of cells lie between two cells, whatever is in the way.
---@param column integer
---@param row integer
---@param to_column integer
---@param to_row integer
---@return integer
function Layer:distance(column, row, to_column, to_row) end

---Adds an empty crowd, and returns it. Its members find their way by this layer's cells, and may be in any layer of the scene.
---@param options? CrowdOptions
---@return Crowd
function Layer:add_crowd(options) end

---Returns whether the layer is shown.
---@return boolean
function Layer:visible() end

---Shows or hides the layer. The tiles of a hidden layer still collide.
---@param visible boolean
function Layer:set_visible(visible) end

---Returns the layer's place in the order of drawing, in which higher layers cover lower ones.
---@return integer
function Layer:z_order() end

---Sets the layer's place in the order of drawing. Higher layers cover lower ones, and among equals the one added later covers.
---@param z_order integer
function Layer:set_z_order(z_order) end

---Returns where the layer's own point (0, 0) lies, in pixels of the world.
---@return number, number
function Layer:origin() end

---Sets where the layer's own point (0, 0) lies, in pixels of the world. All that the layer holds moves with it.
---@param x number
---@param y number
function Layer:set_origin(x, y) end

---Returns how fast the layer scrolls with the camera on each axis: 1 as the world does, and 0 not at all.
---@return number, number
function Layer:parallax() end

---Sets how fast the layer scrolls with the camera on each axis: 1 as the world does, and 0 not at all.
---@param x number
---@param y number
function Layer:set_parallax(x, y) end

---Returns how opaque the layer is, from 0 for invisible to 1.
---@return number
function Layer:opacity() end

---Sets how opaque the layer is, from 0 to 1.
---@param opacity number
function Layer:set_opacity(opacity) end

---Returns the colour that multiplies those of the layer's tiles and sprites.
---@return Color
function Layer:tint() end

---Sets a colour that multiplies those of the layer's tiles and sprites. White changes nothing.
---@param color Color
function Layer:set_tint(color) end

---Returns how the layer's colours combine with what is behind them.
---@return BlendMode
function Layer:blend_mode() end

---Sets how the layer's colours combine with what is behind them.
---@param mode BlendMode
function Layer:set_blend_mode(mode) end

---Returns the filters that are applied to the picture of the layer.
---@return Filters
function Layer:filters() end

---Replaces all filters on the picture of this layer alone. Their lengths are in pixels of the layer. An empty table takes them away.
---@param filters? Filters
function Layer:set_filters(filters) end

---Returns the colour to which the layer darkens those below it, or none if it is no map of light.
---@return Color|nil
function Layer:ambient_light() end

---Makes the layer a map of light, which darkens all layers below it to this colour except where its lights shine. None makes it an ordinary layer.
---@param color? Color
function Layer:set_ambient_light(color) end

---Returns how the layer orders tiles and sprites that have the same z-order.
---@return Sorting
function Layer:sorting() end

---Sets how the layer orders tiles and sprites that have the same z-order. With `by_foot`, what stands lower covers what stands higher.
---@param sorting Sorting
function Layer:set_sorting(sorting) end

---Returns after how many columns and rows the layer repeats. Zero means never.
---@return integer, integer
function Layer:wrapping() end

---Sets after how many columns and rows the layer repeats, with its sprites. Zero means never. On a staggered or hexagonal grid, the count along the stagger must be even.
---@param columns integer
---@param rows integer
function Layer:set_wrapping(columns, rows) end

---Returns whether the layer's tiles are set to be in the way of colliders.
---@return boolean
function Layer:collides() end

---Sets whether the layer's tiles are in the way of colliders, visible or not. With parallax they never are.
---@param collides boolean
function Layer:set_collides(collides) end

---Returns the picture behind the layer's tiles and sprites, and how it repeats.
---@return Backdrop
function Layer:backdrop() end

---Sets the picture behind the layer's tiles and sprites, and how it repeats.
---@param backdrop? Backdrop
function Layer:set_backdrop(backdrop) end

---Returns the shader that runs on the picture of the layer, or none.
---@return Shader|nil
function Layer:shader() end

---Sets a shader that runs over the whole view, on the picture of this layer alone. None takes it away. The CPU renderer ignores shaders.
---@param shader? Shader
function Layer:set_shader(shader) end

---Returns whether the layer's used cells are outlined.
---@return boolean
function Layer:show_grid_lines() end

---Sets whether outlines of the layer's used cells are drawn over the scene.
---@param show boolean
function Layer:set_show_grid_lines(show) end

---Returns whether the collision shapes of the layer's tiles are outlined.
---@return boolean
function Layer:show_collision_boxes() end

---Sets whether outlines of the collision shapes of the layer's tiles are drawn over the scene.
---@param show boolean
function Layer:set_show_collision_boxes(show) end

---Raised when `set_grid` has given the layer another grid.
---@param handler fun()
---@return Subscription
function Layer:on_grid_changed(handler) end

---Raised when the layer has been shown or hidden.
---@param handler fun()
---@return Subscription
function Layer:on_visible_changed(handler) end

---Raised when the layer's wrapping has changed.
---@param handler fun()
---@return Subscription
function Layer:on_wrapping_changed(handler) end

---Raised when the outlines of the layer's cells have been switched on or off.
---@param handler fun()
---@return Subscription
function Layer:on_show_grid_lines_changed(handler) end

---Raised when the outlines of the collision shapes of the layer's tiles have been switched on or off.
---@param handler fun()
---@return Subscription
function Layer:on_show_collision_boxes_changed(handler) end

---Raised when the layer's z-order has changed.
---@param handler fun()
---@return Subscription
function Layer:on_z_order_changed(handler) end

---Raised when the layer's parallax has changed.
---@param handler fun()
---@return Subscription
function Layer:on_parallax_changed(handler) end

---Raised when the layer's origin has moved.
---@param handler fun()
---@return Subscription
function Layer:on_origin_changed(handler) end

---Raised before the layer or its scene goes, while its tiles and sprites are still there.
---@param handler fun()
---@return Subscription
function Layer:on_disposing(handler) end


---An image that moves freely in a layer.
---@class Sprite
local Sprite = {}

---Returns whether the sprite, its layer and its scene are still there.
---@return boolean
function Sprite:exists() end

---Removes the sprite at once, with its children and its rigid body. It does nothing if the sprite is already gone.
function Sprite:remove() end

---Removes the sprite at the end of this fixed step, after all of the step's events. Outside a step, it is removed at the end of the next.
function Sprite:remove_later() end

---Raised when the sprite is removed, or its parent, layer or scene is. The sprite still exists while handlers run.
---@param handler fun()
---@return Subscription
function Sprite:on_disposing(handler) end

---Adds a copy of the sprite to its layer, with copies of its children, and returns it. The copy has no name, parent, rigid body or handlers.
---@return Sprite
function Sprite:clone() end

---Returns the layer that the sprite is in.
---@return Layer
function Sprite:layer() end

---Returns the name by which the scene finds the sprite. It is empty if the sprite has none.
---@return string
function Sprite:name() end

---Sets the name by which the scene finds the sprite. It need not be unique, and a save holds it.
---@param name string
function Sprite:set_name(name) end

---Returns the type by which the scene's `sprites_of_type` finds the sprite.
---@return string
function Sprite:type() end

---Sets the type by which the scene's `sprites_of_type` finds the sprite. A save holds it.
---@param type string
function Sprite:set_type(type) end

---Returns a copy of the data that the game keeps with the sprite, which a save holds. `set_properties` changes it.
---@return table
function Sprite:properties() end

---Replaces all the data that the game keeps with the sprite with a copy of a table of data.
---@param properties table
function Sprite:set_properties(properties) end

---Returns the sprite that this one is a child of, or none.
---@return Sprite|nil
function Sprite:parent() end

---Makes the sprite a child of another in its scene, or with none frees it. A child stays where it is, and from then on moves, turns, grows, flips, hides and is removed with its parent. Its position is still in pixels of its layer, and its colliders only report, as triggers. A loop, or more than 16 ancestors, is an error.
---@param parent? Sprite
function Sprite:set_parent(parent) end

---Returns the sprites whose parent this one is.
---@return Sprite[]
function Sprite:children() end

---Returns where the sprite's anchor is after the latest step, in pixels of its layer.
---@return number, number
function Sprite:position() end

---Moves the sprite to a point, in pixels of its layer. Inside a fixed step, frames show it gliding there, and at any other time it jumps. Only a platform meets what is on the way.
---@param x number
---@param y number
function Sprite:set_position(x, y) end

---Moves the sprite by a distance in pixels, as `set_position` does. Walls do not stop it: for that, give it a velocity.
---@param dx number
---@param dy number
function Sprite:move_by(dx, dy) end

---Moves the sprite to a point, in pixels of its layer, without gliding there.
---@param x number
---@param y number
function Sprite:teleport(x, y) end

---Returns where frames show the sprite, in pixels of its layer. That is between its positions of the last two steps.
---@return number, number
function Sprite:drawn_position() end

---Returns the velocity by which each fixed step moves the sprite, in pixels a second.
---@return number, number
function Sprite:velocity() end

---Sets the velocity by which each fixed step moves the sprite, in pixels a second. This ends any scripted movement but `follow`.
---@param x number
---@param y number
function Sprite:set_velocity(x, y) end

---Returns the acceleration, the damping and the limits that change the sprite's velocity in each step.
---@return Motion
function Sprite:motion() end

---Sets the acceleration, the damping and the limits that change the sprite's velocity in each step.
---@param motion? Motion
function Sprite:set_motion(motion) end

---Starts a scripted movement to a point of the layer, which takes the given time, by default at an even speed. A scripted movement ends the one before, and takes the place of velocity and motion while it runs. It is an error for a sprite that has a rigid body.
---@param x number
---@param y number
---@param seconds number
---@param easing? Easing
function Sprite:move_to(x, y, seconds, easing) end

---Starts a scripted movement straight to a point of the layer, at `speed` pixels a second. It ends any scripted movement before it.
---@param x number
---@param y number
---@param speed number
function Sprite:move_toward(x, y, speed) end

---Starts a scripted movement from where the sprite is through points of the layer, at `speed` pixels a second. `playback` says whether it goes once, as by default, round and round, or there and back. It ends any scripted movement before it, and needs at least one point.
---@param points Point[]
---@param speed number
---@param playback? Playback
function Sprite:follow_path(points, speed, playback) end

---Starts a scripted movement after another sprite of the scene, which lasts until that is removed. It ends any scripted movement before it.
---@param target Sprite
---@param options? PursuitOptions
function Sprite:follow(target, options) end

---Returns whether a movement that `move_to`, `move_toward`, `follow_path` or `follow` began is under way.
---@return boolean
function Sprite:scripted_movement_running() end

---Ends the sprite's scripted movement, if it has one, and leaves the sprite where it is.
function Sprite:stop_scripted_movement() end

---Raised when `move_to`, `move_toward`, `follow_path` or `follow` starts a scripted movement.
---@param handler fun()
---@return Subscription
function Sprite:on_scripted_movement_started(handler) end

---Raised when a scripted movement has ended or been cut short, with true if the sprite has arrived.
---@param handler fun(arrived: boolean)
---@return Subscription
function Sprite:on_scripted_movement_stopped(handler) end

---Raised after each fixed step at whose end the sprite is somewhere new.
---@param handler fun()
---@return Subscription
function Sprite:on_moved(handler) end

---Returns the sprite's collider of that name, or none if it has no such collider. Without a name, it returns the collider that has no name.
---@param name? string
---@return Collider|nil
function Sprite:collider(name) end

---Returns all of the sprite's colliders.
---@return Collider[]
function Sprite:colliders() end

---Adds a collider, or replaces the one of the same name. A sprite may have 32, of which all but one must be triggers. If there is no room for a new figure, the old one stays until there is.
---@param collider? Collider
function Sprite:set_collider(collider) end

---Removes the collider of that name, or without a name all of the sprite's colliders.
---@param name? string
function Sprite:remove_collider(name) end

---Returns whether the sprite was pressed against a floor in the last step. A floor slopes by up to 50 degrees.
---@return boolean
function Sprite:touches_floor() end

---Returns whether the sprite was pressed against a ceiling in the last step.
---@return boolean
function Sprite:touches_ceiling() end

---Returns whether the sprite was pressed against a wall in the last step. A wall is steeper than 50 degrees.
---@return boolean
function Sprite:touches_wall() end

---Returns -1 if the sprite was pressed against a wall on its left in the last step, 1 for one on its right, and 0 for neither or both.
---@return integer
function Sprite:wall_side() end

---Lets the sprite fall through the one-way platform or tile that it stands on.
function Sprite:drop_through() end

---Raised when the sprite begins to touch something, with the contact. It comes before the scene's event of this name.
---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_collision_entered(handler) end

---Raised in each further step in which the sprite still touches something, with the contact. It comes before the scene's event of this name.
---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_collision_stayed(handler) end

---Raised in the first step in which the sprite has ceased to touch something, with the contact. It comes before the scene's event of this name.
---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_collision_exited(handler) end

---Raised in each step in which a platform or a rigid body presses the sprite where it has no room, with the contact.
---@param handler fun(contact: Contact)
---@return Subscription
function Sprite:on_crushed(handler) end

---Returns the rigid body that moves and turns the sprite, or none.
---@return RigidBody|nil
function Sprite:body() end

---Has a rigid body of the same scene move and turn the sprite, which jumps to the body's position. The body takes what is set as the sprite's position, rotation and velocity, and the sprite's colliders only report, as triggers. None parts the sprite from its body, which stays in the scene.
---@param body? RigidBody
function Sprite:set_body(body) end

---Returns the image that the sprite shows at this moment, or none.
---@return Image|nil
function Sprite:image() end

---Sets the image that the sprite shows, in place of any tile. This stops its animator.
---@param image Image
function Sprite:set_image(image) end

---Plays an animation on the sprite's animator, unless that animation is already playing. So it can be called in every step.
---@param animation Animation
function Sprite:play(animation) end

---Returns the animator that plays animations on the sprite.
---@return Animator
function Sprite:animator() end

---Returns whether the sprite is set to be shown.
---@return boolean
function Sprite:visible() end

---Shows or hides the sprite and its children. A hidden sprite still moves and collides.
---@param visible boolean
function Sprite:set_visible(visible) end

---Returns the point of the image that stands on the sprite's position, from (0, 0) at its top left to (1, 1) at its bottom right.
---@return number, number
function Sprite:anchor() end

---Sets the point of the image that stands on the sprite's position, and that it turns about: (0, 0) is its top left, (0.5, 0.5) its centre and (0.5, 1) its feet.
---@param x number
---@param y number
function Sprite:set_anchor(x, y) end

---Returns the factors by which the sprite's image is stretched along its width and its height.
---@return number, number
function Sprite:scale() end

---Sets the factors by which the sprite's image is stretched about its anchor, where 1 is its own size. This ends a resize or a pulse.
---@param x number
---@param y number
function Sprite:set_scale(x, y) end

---Returns the sprite's clockwise rotation about its anchor. In degrees.
---@return number
function Sprite:rotation() end

---Sets the sprite's clockwise rotation about its anchor.
---@param degrees number
function Sprite:set_rotation(degrees) end

---Returns how the sprite's image is mirrored.
---@return Flip
function Sprite:flip() end

---Sets how the sprite's image is mirrored. The offsets and figures of its colliders are mirrored with it.
---@param flip? Flip
function Sprite:set_flip(flip) end

---Returns the colour that multiplies those of the sprite's image.
---@return Color
function Sprite:tint() end

---Sets a colour that multiplies those of the sprite's image. White changes nothing.
---@param color Color
function Sprite:set_tint(color) end

---Returns how opaque the sprite is, from 0 for invisible to 1.
---@return number
function Sprite:opacity() end

---Sets how opaque the sprite is, from 0 to 1.
---@param opacity number
function Sprite:set_opacity(opacity) end

---Returns the sprite's place in its layer's order of drawing, in which higher ones cover lower ones.
---@return integer
function Sprite:z_order() end

---Sets the sprite's place in its layer's order of drawing, up to a million either way. A higher one covers a lower one, however the layer sorts. Tiles have 0.
---@param z_order integer
function Sprite:set_z_order(z_order) end

---Returns the filters that are applied to the sprite's image.
---@return Filters
function Sprite:filters() end

---Replaces all filters on the sprite's image. An empty table takes them away. They are in pixels of the image, from its top left corner, and turn and flip with it. Only a drop shadow's offset is in pixels of the layer.
---@param filters? Filters
function Sprite:set_filters(filters) end

---Covers the sprite with a colour that fades away over the given time: by default white, in 0.15 seconds.
---@param color? Color
---@param seconds? number
function Sprite:flash(color, seconds) end

---Returns how the colours of the sprite's image are picked when it is scaled or turned.
---@return Sampling
function Sprite:sampling() end

---Sets how the colours of the sprite's image are picked when it is scaled or turned.
---@param sampling Sampling
function Sprite:set_sampling(sampling) end

---Returns how the sprite's colours combine with what is behind it.
---@return BlendMode
function Sprite:blend_mode() end

---Sets how the sprite's colours combine with what is behind it. With `normal`, it takes the mode of its layer.
---@param mode BlendMode
function Sprite:set_blend_mode(mode) end

---Returns the shader that runs on the sprite's image, or none.
---@return Shader|nil
function Sprite:shader() end

---Sets a shader that runs on the sprite's image. None takes it away. The CPU renderer ignores shaders.
---@param shader? Shader
function Sprite:set_shader(shader) end

---Returns the width and the height of the sprite's picture as it is scaled, in pixels of its layer.
---@return number, number
function Sprite:size() end

---Returns the upright box around the sprite's picture as it is scaled and turned, in pixels of its layer.
---@return number, number, number, number
function Sprite:bounds() end

---Changes the sprite's scale over the given time, by default evenly, until its picture has that size in pixels. Setting the scale ends this. It is an error for a sprite that has no image.
---@param width number
---@param height number
---@param seconds number
---@param easing? Easing
function Sprite:resize_to(width, height, seconds, easing) end

---Makes the sprite grow and shrink back, by changing its scale over time. Setting the scale ends this.
---@param options? PulseOptions
function Sprite:pulse(options) end

---Ends a resize or a pulse. A resize stays at the scale that it has reached, and a pulse snaps back to the scale that it started from.
function Sprite:stop_resizing() end

---Raised when a resize, or each half of a pulse, has ended or been cut short.
---@param handler fun()
---@return Subscription
function Sprite:on_resize_complete(handler) end


---What plays animations on a sprite or a cell.
---@class Animator
local Animator = {}

---Plays an animation from its start, unless that animation, or a chain that began with it, is already playing. So it can be called in every step. An animation with no frames is an error.
---@param animation Animation
function Animator:play(animation) end

---Plays an animation from its start, even if it is already playing.
---@param animation Animation
function Animator:restart(animation) end

---Stops the animation, and leaves its current frame on show.
function Animator:stop() end

---Returns whether an animation is playing.
---@return boolean
function Animator:playing() end

---Returns the animation that is playing or last played, or none if there has been none. Of a chain, it is the current link.
---@return Animation|nil
function Animator:animation() end

---Returns the index of the current frame, within the current link of a chain.
---@return integer
function Animator:frame() end

---Shows a frame of the current animation from the start of its duration, and raises no event. An animation that is playing plays on from there. It is an error if there is no such frame.
---@param frame integer
function Animator:set_frame(frame) end

---Returns the factor on the speed of playback, where 1 is the animation's own speed.
---@return number
function Animator:speed() end

---Sets the factor on the speed of playback, from 0 to 100. It holds for later animations too.
---@param speed number
function Animator:set_speed(speed) end

---Raised when an animation starts. In a chain of animations, it is raised for each link.
---@param handler fun()
---@return Subscription
function Animator:on_started(handler) end

---Raised when the animation moves on to its next frame, with the index of that frame.
---@param handler fun(frame: integer)
---@return Subscription
function Animator:on_cycled(handler) end

---Raised when the animation comes to a frame that has `events`, once with each of their names. It follows `on_started` or `on_cycled` for that frame.
---@param handler fun(name: string)
---@return Subscription
function Animator:on_frame_event(handler) end

---Returns the slice of that name in the frame on show, or none if the frame has no such slice. On a sprite it is flipped, scaled and moved as the picture is, into the pixels of the layer. If the sprite is turned, the area is the upright box around the slice.
---@param name string
---@return Slice|nil
function Animator:slice(name) end

---Raised when an animation that plays once has ended, and when an animation is stopped or replaced. In a chain, it is raised for each link. The last frame stays on show.
---@param handler fun()
---@return Subscription
function Animator:on_stopped(handler) end


---A body with mass, which Box2D moves.
---@class RigidBody
local RigidBody = {}

---Returns whether the body and its scene are still there.
---@return boolean
function RigidBody:exists() end

---Removes the body at once, with its joints. It does nothing if the body is already gone.
function RigidBody:remove() end

---Returns the sprite that the body moves, or none.
---@return Sprite|nil
function RigidBody:sprite() end

---Returns a copy of the data that the game keeps with the body. `set_properties` changes it.
---@return table
function RigidBody:properties() end

---Replaces all the data that the game keeps with the body with a copy of a table of data.
---@param properties table
function RigidBody:set_properties(properties) end

---Returns whether the body is fixed, moves by its velocity alone, or is dynamic.
---@return BodyKind
function RigidBody:kind() end

---Sets whether the body is fixed, moves by its velocity alone, or is dynamic. It is an error to make a body with no mass dynamic, or to change the level's body.
---@param kind BodyKind
function RigidBody:set_kind(kind) end

---Returns whether the body takes part in the simulation.
---@return boolean
function RigidBody:enabled() end

---Sets whether the body takes part in the simulation. One that is not enabled stands still and meets nothing. No query finds it, and its joints rest.
---@param enabled boolean
function RigidBody:set_enabled(enabled) end

---Returns the body's shapes as they were given. The level's body gives an empty list.
---@return RigidShape[]
function RigidBody:shapes() end

---Replaces the body's shapes, which gives it a new mass. It keeps its pose and its joints. It is an error for the level's body, or if it leaves a dynamic body with no mass.
---@param shapes RigidShape[]
function RigidBody:set_shapes(shapes) end

---Returns the point from which the body's shapes are measured, in pixels of the world.
---@return number, number
function RigidBody:position() end

---Returns the body's clockwise rotation. In degrees.
---@return number
function RigidBody:rotation() end

---Puts the body at a point of the world with a clockwise rotation at once, whatever is in the way. It is an error for the level's body.
---@param x number
---@param y number
---@param degrees number
function RigidBody:set_pose(x, y, degrees) end

---Returns the velocity of the body's centre of mass, in pixels a second.
---@return number, number
function RigidBody:velocity() end

---Sets the velocity of the body's centre of mass, in pixels a second. No body moves more than 64 pixels in a step.
---@param x number
---@param y number
function RigidBody:set_velocity(x, y) end

---Returns the angle by which the body turns clockwise in each second. In degrees.
---@return number
function RigidBody:spin() end

---Sets the angle by which the body turns clockwise in each second.
---@param degrees number
function RigidBody:set_spin(degrees) end

---Returns the body's mass in kilograms, which follows from its shapes. It is zero unless the body is dynamic.
---@return number
function RigidBody:mass() end

---Pushes the body during the next step, with a force in kilograms times pixels a second squared. It acts at the given point of the world, or else at the centre of mass.
---@param x number
---@param y number
---@param at_x? number
---@param at_y? number
function RigidBody:apply_force(x, y, at_x, at_y) end

---Changes the body's velocity at once, by an impulse in kilograms times pixels a second. It acts at the given point of the world, or else at the centre of mass.
---@param x number
---@param y number
---@param at_x? number
---@param at_y? number
function RigidBody:apply_impulse(x, y, at_x, at_y) end

---Twists the body clockwise during the next step. A torque is a force times its lever arm in pixels.
---@param torque number
function RigidBody:apply_torque(torque) end

---Raised when one of the body's shapes begins to touch something, with the contact.
---@param handler fun(contact: Contact)
---@return Subscription
function RigidBody:on_collision_entered(handler) end

---Raised in each further step in which one of the body's shapes still touches something, with the contact.
---@param handler fun(contact: Contact)
---@return Subscription
function RigidBody:on_collision_stayed(handler) end

---Raised in the first step in which one of the body's shapes has ceased to touch something, with the contact.
---@param handler fun(contact: Contact)
---@return Subscription
function RigidBody:on_collision_exited(handler) end


---What ties two rigid bodies together.
---@class Joint
local Joint = {}

---Returns whether the joint is still there. It goes when it breaks, and with either of its bodies.
---@return boolean
function Joint:exists() end

---Removes the joint at once, and leaves its bodies. It does nothing if the joint is already gone.
function Joint:remove() end

---Sets the speed that the joint's motor aims for: in degrees a second, or for a slider in pixels a second. It has no effect unless the joint has a motor.
---@param speed number
function Joint:set_motor_speed(speed) end

---Sets the point of the world that a `drag` joint pulls its anchor to. It is an error for any other kind.
---@param x number
---@param y number
function Joint:set_target(x, y) end

---Returns the force of the joint on its second body in the last step, in kilograms times pixels a second squared. A body that hangs still from it gets its mass times the gravity.
---@return number, number
function Joint:force() end

---Returns the clockwise torque of the joint on its second body in the last step. A torque is a force times its lever arm in pixels.
---@return number
function Joint:torque() end


---Sprites that the engine steers: they go to one goal, round walls, and keep apart.
---@class Crowd
local Crowd = {}

---Returns whether the crowd and its layer are still there.
---@return boolean
function Crowd:exists() end

---Removes the crowd. Its members stay in the scene, and stand still.
function Crowd:remove() end

---Makes a sprite of the crowd's scene a member, and takes it out of any other crowd. The sprite needs a collider, and is a member for as long as it has that. `pace`, from 0 to 100, multiplies the crowd's speed for this member, and is 1 if it is left out.
---@param sprite Sprite
---@param pace? number
function Crowd:add(sprite, pace) end

---Takes a sprite out of the crowd, and leaves it standing still. It does nothing to a sprite that is no member.
---@param sprite Sprite
function Crowd:release(sprite) end

---Returns the crowd's members, from the oldest sprite on.
---@return Sprite[]
function Crowd:members() end

---Makes a sprite the crowd's goal, until that sprite is removed or another goal is set.
---@param target Sprite
function Crowd:chase(target) end

---Makes a fixed point the crowd's goal. It is in pixels of the world.
---@param x number
---@param y number
function Crowd:head_for(x, y) end

---Takes the crowd's goal away. Without a goal, as at first, members only keep apart.
function Crowd:stop() end

---Returns the crowd's speed and the distances that its members keep.
---@return CrowdOptions
function Crowd:options() end

---Replaces the crowd's speed and the distances that its members keep.
---@param options? CrowdOptions
function Crowd:set_options(options) end


---Maths for vectors, each of which is two numbers. Angles are in degrees, clockwise on the screen.
vec2 = {}

---Gives the length of the vector.
---@param x number
---@param y number
---@return number
function vec2.length(x, y) end

---Gives the length of the vector times itself. It needs no square root, so it is the cheaper way to compare lengths.
---@param x number
---@param y number
---@return number
function vec2.length_squared(x, y) end

---Gives the distance in a straight line between two points.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.distance_to(x, y, other_x, other_y) end

---Gives the dot product of two vectors. It is positive if they point the same way, zero if they are at right angles, and negative if they point apart.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.dot(x, y, other_x, other_y) end

---Gives the cross product of two vectors. It is positive if the second points clockwise of the first on the screen, and zero if they are parallel.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.cross(x, y, other_x, other_y) end

---Gives the vector with the same direction and a length of 1. The zero vector stays zero.
---@param x number
---@param y number
---@return number, number
function vec2.normalized(x, y) end

---Gives the vector shortened to the length `longest`, or as it is if it is no longer than that.
---@param x number
---@param y number
---@param longest number
---@return number, number
function vec2.limited(x, y, longest) end

---Gives the point that is `distance` closer to the target, and never beyond it.
---@param x number
---@param y number
---@param target_x number
---@param target_y number
---@param distance number
---@return number, number
function vec2.moved_toward(x, y, target_x, target_y, distance) end

---Gives the point that is `amount` of the way from one point to another: the first at 0, and exactly the second at 1. Other amounts go on along the same line.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param amount number
---@return number, number
function vec2.lerp(x, y, to_x, to_y, amount) end

---Gives the vector of length 1 that points along an angle. Zero degrees is to the right, and 90 is down.
---@param degrees number
---@return number, number
function vec2.from_angle(degrees) end

---Gives the direction in which the vector points, from -180 to 180 degrees. Zero is to the right, and 90 is down.
---@param x number
---@param y number
---@return number
function vec2.angle(x, y) end

---Gives the shorter turn from the direction of one vector to that of another, from -180 to 180 degrees. Positive is clockwise on the screen.
---@param x number
---@param y number
---@param other_x number
---@param other_y number
---@return number
function vec2.angle_to(x, y, other_x, other_y) end

---Gives the vector turned by an angle, clockwise on the screen.
---@param x number
---@param y number
---@param degrees number
---@return number, number
function vec2.rotated(x, y, degrees) end

---Gives the vector turned by 90 degrees, clockwise on the screen.
---@param x number
---@param y number
---@return number, number
function vec2.perpendicular(x, y) end

---Gives the part of the vector that lies along a direction, which may have any length.
---@param x number
---@param y number
---@param along_x number
---@param along_y number
---@return number, number
function vec2.projected(x, y, along_x, along_y) end

---Returns many points along a smooth curve through the given ones, as for a sprite's `follow_path`. The curve is a centripetal Catmull-Rom spline, which makes no loops. If it is `closed`, it goes on from the last point to the first.
---@param points Point[]
---@param closed? boolean
---@return Point[]
function vec2.spline(points, closed) end

---Returns points along a path that is written as the `d` attribute of SVG, such as "M 0 0 Q 20 -30 40 0 Z", as for a sprite's `follow_path`, a rope or a figure. All its pieces are in one list, and the straight lines between the points stay within a tenth of a pixel of the path. A mistake in the path is an error.
---@param path string
---@return Point[]
function vec2.path_points(path) end

---Gives the vector as it bounces off a surface. The surface's normal may have any length.
---@param x number
---@param y number
---@param normal_x number
---@param normal_y number
---@return number, number
function vec2.reflected(x, y, normal_x, normal_y) end


---The drawings of a layer, a view or a composite. Each is drawn until it is removed.
---@class Drawings
local Drawings = {}

---Adds a filled or stroked figure or path, and returns the new drawing.
---@param shape? ShapeOptions
---@param options? DrawingOptions
---@return ShapeDrawing
function Drawings:add_shape(shape, options) end

---Adds an image at any size, and returns the new drawing.
---@param image? ImageOptions
---@param options? DrawingOptions
---@return ImageDrawing
function Drawings:add_image(image, options) end

---Adds a mesh of triangles, and returns the new drawing. An index that is out of range, or a vertex that is not finite, is an error.
---@param mesh? Mesh
---@param options? DrawingOptions
---@return MeshDrawing
function Drawings:add_mesh(mesh, options) end

---Adds a picture that is bent along points, or a trail that shows where it has been, and returns the new drawing.
---@param rope? RopeOptions
---@param options? DrawingOptions
---@return Rope
function Drawings:add_rope(rope, options) end

---Adds a block of text, and returns the new drawing. A fault in its markup is an error.
---@param text? TextOptions
---@param options? DrawingOptions
---@return TextBlock
function Drawings:add_text(text, options) end

---Adds a light, and returns the new drawing.
---@param light? LightOptions
---@param options? DrawingOptions
---@return Light
function Drawings:add_light(light, options) end

---Adds a source of particles, and returns the new drawing.
---@param particles? ParticleOptions
---@param options? DrawingOptions
---@return ParticleEmitter
function Drawings:add_emitter(particles, options) end

---Adds an empty composite, whose own drawings move, turn and fade as one, and returns it. Composites nest up to 8 deep.
---@param options? DrawingOptions
---@return Composite
function Drawings:add_composite(options) end

---Returns how many drawings there are, not counting those inside composites.
---@return integer
function Drawings:size() end

---Removes all of the drawings.
function Drawings:clear() end


---The methods that every drawing has.
---@class Drawing
local Drawing = {}

---Returns whether the drawing is still there.
---@return boolean
function Drawing:exists() end

---Removes the drawing at once, with all that it holds. It does nothing if the drawing is already gone.
function Drawing:remove() end

---Removes the drawing in the frame in which the given time has passed, as for a burst of particles or for what fades away. Another call replaces the time.
---@param seconds number
function Drawing:remove_after(seconds) end

---Returns the drawing's position, in the pixels of the layer, view or composite that holds it. It counts from the drawing's pin, or from the sprite that it is attached to.
---@return number, number
function Drawing:position() end

---Sets the drawing's position, in the pixels of the layer, view or composite that holds it.
---@param x number
---@param y number
function Drawing:set_position(x, y) end

---Returns the factors by which the drawing is stretched along its own x and y.
---@return number, number
function Drawing:scale() end

---Sets the factors by which the drawing is stretched about its position, where 1 is its own size.
---@param x number
---@param y number
function Drawing:set_scale(x, y) end

---Returns the drawing's clockwise rotation about its position. In degrees.
---@return number
function Drawing:rotation() end

---Sets the drawing's clockwise rotation about its position.
---@param degrees number
function Drawing:set_rotation(degrees) end

---Returns the drawing's place in the order of drawing, in which higher ones cover lower ones.
---@return integer
function Drawing:z_order() end

---Sets the drawing's place in the order of drawing. Higher ones cover lower ones, and below zero it is behind its layer's tiles and sprites.
---@param z_order integer
function Drawing:set_z_order(z_order) end

---Returns whether the drawing is set to be shown.
---@return boolean
function Drawing:visible() end

---Shows or hides the drawing, with all that it holds.
---@param visible boolean
function Drawing:set_visible(visible) end

---Returns how opaque the drawing is at this moment, from 0 for invisible to 1.
---@return number
function Drawing:opacity() end

---Sets how opaque the drawing is, from 0 to 1. This ends a fade without its event.
---@param opacity number
function Drawing:set_opacity(opacity) end

---Raised when the drawing is removed, or what holds it goes. The drawing still exists while handlers run.
---@param handler fun()
---@return Subscription
function Drawing:on_disposing(handler) end

---Changes the opacity evenly to a value from 0 to 1 over the given time, and then calls the handlers of `on_fade_to_completed`. A fade that was under way ends without calling them.
---@param opacity number
---@param seconds number
function Drawing:fade_to(opacity, seconds) end

---Raised when a fade that `fade_to` began has ended, before the frame that first shows the final opacity.
---@param handler fun()
---@return Subscription
function Drawing:on_fade_to_completed(handler) end


---A drawing of a rectangle, a circle, a capsule, an ellipse, a polygon, a line or a path.
---@class ShapeDrawing: Drawing
local ShapeDrawing = {}

---Replaces the shape's outline and style.
---@param shape? ShapeOptions
function ShapeDrawing:set_options(shape) end


---A drawing of an image at any size.
---@class ImageDrawing: Drawing
local ImageDrawing = {}

---Returns the drawing's image, with its size, fit and tint.
---@return ImageOptions
function ImageDrawing:options() end

---Replaces the drawing's image, with its size, fit and tint.
---@param image? ImageOptions
function ImageDrawing:set_options(image) end


---A drawing of a mesh of triangles.
---@class MeshDrawing: Drawing
local MeshDrawing = {}

---Replaces the drawing's triangles. An index that is out of range, or a vertex that is not finite, is an error.
---@param mesh? Mesh
function MeshDrawing:set_mesh(mesh) end


---A drawing of a picture that is bent along points, or that trails behind what it is attached to.
---@class Rope: Drawing
local Rope = {}

---Returns the rope's points, in the drawing's own coordinates. Those of a trail are in the coordinates of what holds it, from the newest on.
---@return Point[]
function Rope:points() end

---Replaces the rope's points, of which it may have 65,536. A trail can only be given an empty list, which starts it anew.
---@param points Point[]
function Rope:set_points(points) end

---Returns the rope's picture, width and colour.
---@return RopeStyle
function Rope:style() end

---Replaces the rope's picture, width and colour.
---@param style? RopeStyle
function Rope:set_style(style) end


---A drawing that adds its colour to what is behind it. In a layer with an ambient light, it lights the layers below.
---@class Light: Drawing
local Light = {}

---Returns the light's reach, colour and shadows.
---@return LightOptions
function Light:options() end

---Replaces the light's reach, colour and shadows.
---@param light? LightOptions
function Light:set_options(light) end


---A drawing that holds other drawings, which move, turn, fade and are removed as one.
---@class Composite: Drawing
local Composite = {}

---Returns the drawings that the composite holds. Their positions count from its own.
---@return Drawings
function Composite:drawings() end


---A drawing of text, which can be revealed bit by bit.
---@class TextBlock: Drawing
local TextBlock = {}

---Returns the block's whole text as it was given, with any tags.
---@return string
function TextBlock:text() end

---Replaces the block's text. Another text ends a reveal without its event, and shows at once. Setting the same text costs nothing.
---@param text string
function TextBlock:set_text(text) end

---Returns the font, the size, the colour and the layout of the text.
---@return TextStyle
function TextBlock:style() end

---Replaces the style, and lays the text out again. A block that has markup keeps it, whatever the style says.
---@param style? TextStyle
function TextBlock:set_style(style) end

---Returns the width and the height of the whole text in the drawing's own pixels, however much of it shows.
---@return number, number
function TextBlock:size() end

---Returns the target of the `[link]` at a point, or none if there is no link. The point is in the drawing's own pixels, from its position.
---@param x number
---@param y number
---@return string|nil
function TextBlock:link_at(x, y) end

---Hides the text, and shows it again bit by bit. It is laid out whole, so no word jumps to another line.
---@param options? RevealOptions
function TextBlock:reveal(options) end

---Returns whether a reveal is under way.
---@return boolean
function TextBlock:revealing() end

---Has a reveal show the rest of the text in the next frame, and raise all the events that are left. It does nothing if no reveal is under way.
function TextBlock:finish_reveal() end

---Raised in each frame in which a reveal shows more, with all of the text that shows so far, without its tags.
---@param handler fun(text: string)
---@return Subscription
function TextBlock:on_text_revealed(handler) end

---Raised when a reveal comes to a tag `[event=name]`, with that name.
---@param handler fun(name: string)
---@return Subscription
function TextBlock:on_text_event(handler) end

---Raised when a reveal has shown everything, with the whole text without its tags.
---@param handler fun(text: string)
---@return Subscription
function TextBlock:on_text_reveal_complete(handler) end


---A drawing that is a source of particles. Once born they do not follow it, but live in its layer, view or composite.
---@class ParticleEmitter: Drawing
local ParticleEmitter = {}

---Replaces all of the emitter's options. Living particles stay, as far as the capacity allows. Another seed starts the random numbers afresh.
---@param particles? ParticleOptions
function ParticleEmitter:set_options(particles) end

---Sets how many particles are born in a second. Zero stops the stream, and leaves the living particles.
---@param per_second number
function ParticleEmitter:set_rate(per_second) end

---Adds so many particles at once, as far as the capacity has room for them.
---@param count integer
function ParticleEmitter:burst(count) end

---Returns how many particles are alive.
---@return integer
function ParticleEmitter:count() end

---Removes all living particles. The emitter goes on making more at its rate.
function ParticleEmitter:clear() end


---Makes images by drawing on a canvas.
target = {}

---Calls `draw` at once with a transparent canvas of that size in pixels, and returns an image of what it has drawn. The canvas can be used only during that call. The GL renderer keeps the image on the GPU.
---@param width integer
---@param height integer
---@param draw fun(canvas: Canvas)
---@return Image
function target.draw(width, height, draw) end


---What `render` and `target.draw` draw on. Later drawing covers earlier.
---@class Canvas
local Canvas = {}

---Draws the screen's scene as a view sees it, or with `parts` only some of its layers. The canvas may be moved and evenly scaled, but not rotated.
---@param view View
---@param parts? ViewParts
function Canvas:draw_view(view, parts) end

---Draws an image where `placement` puts it, scaled, turned, flipped and tinted as that says. By default it has its own size, with its top left corner at (0, 0). A `shader` runs on the image, except on the CPU renderer.
---@param image Image
---@param placement? ImagePlacement
---@param shader? Shader
function Canvas:draw_image(image, placement, shader) end

---Draws one image at each point (`xs[i]`, `ys[i]`), which is added to the placement's position. It is faster than a loop for an image that is neither turned nor filtered. It is an error unless the two lists are equally long.
---@param image Image
---@param xs number[]
---@param ys number[]
---@param placement? ImagePlacement
function Canvas:draw_images(image, xs, ys, placement) end

---Fills a rectangle with an image whose corners keep their size, and whose sides and middle stretch. The borders are in pixels of the image, and it is an error unless they fit inside it.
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

---Fills a rectangle with one colour. Its edges snap to whole pixels, as those of images do.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color Color
function Canvas:fill_rect(x, y, width, height, color) end

---Fills and strokes a figure or a path. It is anti-aliased, and lies exactly where it is put.
---@param shape? ShapeOptions
function Canvas:draw_shape(shape) end

---Draws a mesh of triangles, with its colours multiplied by `tint`. It is not anti-aliased, except by the setting `msaa_samples`.
---@param mesh? Mesh
---@param tint? Color
function Canvas:draw_mesh(mesh, tint) end

---Draws a picture that is bent along up to 65,536 points. It is not anti-aliased, except by the setting `msaa_samples`.
---@param points Point[]
---@param style? RopeStyle
function Canvas:draw_rope(points, style) end

---Lays out and draws text, with its top left corner at the given point. For text that stays the same, a `TextLayout` is faster.
---@param text string
---@param x number
---@param y number
---@param style? TextStyle
function Canvas:draw_text(text, x, y, style) end

---Draws text that has been laid out, with its top left corner at the given point and its colours multiplied by `tint`. With `bytes`, only the characters that lie wholly in so many bytes at the start of its plain text are drawn. `time`, in seconds, moves `[wave]` and `[shake]`.
---@param layout TextLayout
---@param x number
---@param y number
---@param tint? Color
---@param bytes? integer
---@param time? number
function Canvas:draw_text_layout(layout, x, y, tint, bytes, time) end

---Returns the width and the height of the frame, in its pixels.
---@return integer, integer
function Canvas:size() end

---Returns the rectangle that drawing can reach, in pixels of the frame.
---@return integer, integer, integer, integer
function Canvas:clip() end

---Calls `draw`, and makes one picture of what that draws on this canvas. The picture is then filtered, shaded, tinted and blended as a whole, in the blend mode that was in force before. Inside, the mode starts as `normal`, and changes to the transform, the clip and the mode end with the call. Groups nest up to 16 deep.
---@param options? GroupOptions
---@param draw fun()
function Canvas:group(options, draw) end

---Calls `draw`, and afterwards undoes its changes to this canvas's transform, clip and blend mode.
---@param draw fun()
function Canvas:saved(draw) end

---Shifts what is drawn next by an offset, before the transforms that are already in force.
---@param dx number
---@param dy number
function Canvas:translate(dx, dy) end

---Stretches what is drawn next about (0, 0) by a factor on each axis, before the transforms that are already in force.
---@param x number
---@param y number
function Canvas:scale(x, y) end

---Turns what is drawn next clockwise about (0, 0), before the transforms that are already in force.
---@param degrees number
function Canvas:rotate(degrees) end

---Confines what is drawn next to a rectangle in the current coordinates, within the clip that is already in force. Under a rotation, it is confined to the upright box around the rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:clip_to(x, y, width, height) end

---Applies a transform to what is drawn next, before the transforms that are already in force.
---@param transform? Transform
function Canvas:apply(transform) end

---Returns the transform from the coordinates of what is drawn next to the pixels of the frame.
---@return Transform
function Canvas:transform() end

---Replaces the whole transform from the coordinates of what is drawn next to the pixels of the frame.
---@param transform? Transform
function Canvas:set_transform(transform) end

---Returns how what is drawn next combines with what is already there.
---@return BlendMode
function Canvas:blend_mode() end

---Sets how what is drawn next combines with what is already there.
---@param mode BlendMode
function Canvas:set_blend_mode(mode) end


---The first player's actions, from tethys.json or from here. The vector `move` is there from the start.
input = {}

---Whether the first player holds a button action, or a part such as "move.up". An unknown name is an error that offers the nearest.
---@param button string
---@return boolean
function input.held(button) end

---Whether the first player has pressed a button action: in `fixed_update` since the step before, and elsewhere since the cycle before. So each press is seen once in both, however short it is.
---@param button string
---@return boolean
function input.pressed(button) end

---Whether the first player has released a button action: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function input.released(button) end

---The value of the first player's axis action, from -1 to 1. For a button action it is from 0 to 1, which a trigger fills gradually.
---@param name string
---@return number
function input.axis(name) end

---The value of the first player's vector action, such as "move". It is no longer than 1, with y down.
---@param name string
---@return number, number
function input.vector(name) end

---Adds an action that is held while any of `controls` is, such as `{ "space", "mouse_left", "pad_south" }`. It replaces an action of that name, and the player's own bindings for it stay. A name that is empty or has a full stop is an error.
---@param name string
---@param controls string[]
function input.add_button(name, controls) end

---Adds an action that goes from -1 to 1, whose parts are the buttons `NAME.negative` and `NAME.positive`. It replaces an action of that name, and the player's own bindings for it stay.
---@param name string
---@param bindings? AxisBindings
function input.add_axis(name, bindings) end

---Adds an action that is a 2D direction, whose parts are the buttons `NAME.left`, `NAME.right`, `NAME.up` and `NAME.down`. It replaces an action of that name, and the player's own bindings for it stay.
---@param name string
---@param bindings? VectorBindings
function input.add_vector(name, bindings) end

---Lists the names of all buttons, and of all parts of axes and vectors, in alphabetical order.
---@return string[]
function input.button_names() end

---Gives the controls of a button: those that the player has chosen if there are any, and otherwise the game's. An unknown name is an error.
---@param button string
---@return string[]
function input.bindings(button) end

---Returns what to show the player for the name of a control. For a key, that is what the player's layout prints on it, such as "Z" for "w" on AZERTY. The rest have English names, such as "Pad South" for "pad_south".
---@param control string
---@return string
function input.label(control) end

---Gives what to press for a button action on the device in use: a key such as "E", a gamepad's "A" or "✕", or on a touch screen the action's name, which its virtual button bears. It is empty if the action has no control.
---@param button string
---@return string
function input.prompt(button) end

---The kind of device on which the player has last pressed something. A page's virtual gamepad counts as `touch`.
---@return InputDevice
function input.device_in_use() end

---Replaces all controls of a button with the player's own choice, which is kept in the user's folder for later runs. An unknown name is an error, and so is a call in the shared game of an online match.
---@param button string
---@param controls string[]
function input.rebind(button, controls) end

---Forgets all the controls that the player has chosen, so that the game's own apply again.
function input.reset_bindings() end

---Gives the name of the next control that is pressed to `handler`, and to no action, as a menu for rebinding needs. The name of a gamepad's button has its slot, as in "pad1_south".
---@param handler fun(control: string)
---@return Subscription
function input.capture_control(handler) end

---Returns the gamepad in a slot from 1 to 8. While the slot is empty, nothing is held and the sticks are centred.
---@param slot integer
---@return Gamepad
function input.gamepad(slot) end

---Raised when a gamepad has been plugged in or pulled out, with its slot from 1 to 8, and true if it has been plugged in.
---@param handler fun(slot: integer, connected: boolean)
---@return Subscription
function input.on_gamepad_changed(handler) end

---Raised for each press of a gamepad's button, and again and again while it is held, with the slot, the button and whether it is a repeat.
---@param handler fun(slot: integer, button: string, repeated: boolean)
---@return Subscription
function input.on_gamepad_button(handler) end

---Puts a receiver on top of the focus stack until it is disconnected. It is called with the name of each action and what has happened to that, before older receivers and the `on_input` of older scripts. If it returns true for a press, no lower receiver sees that press as any action, and neither does polling. Repeats and the release go to those that saw the press.
---@param receiver (fun(name: string, action: KeyAction): boolean|nil)
---@param options? FocusOptions
---@return Subscription
function input.acquire_focus(receiver, options) end

---Whether the game's window has the keyboard's focus. When it loses that, all that is held is released.
---@return boolean
function input.focused() end

---Raised when the game's window gains the keyboard's focus, with true, and when it loses that, with false.
---@param handler fun(focused: boolean)
---@return Subscription
function input.on_focus_changed(handler) end

---Returns the player with a number from 1 to 8, who has their own actions. On one machine, asking for any but the first splits the keyboard and shares the gamepads out.
---@param number integer
---@return Player
function input.player(number) end

---How many players the game has room for: the setting `players`, or more if `player` has been asked for more. Online, it is what the host has chosen.
---@return integer
function input.player_count() end

---Makes room for exactly so many players, from 1 to 8, in place of the setting `players`. Those beyond drop out, and a lone player has every device again. From then on, asking for a player makes no room. Online, it does nothing.
---@param count integer
function input.set_player_count(count) end

---Raised when a player has joined or dropped out, with that player's number, and true if they have joined. The first player joins in the first cycle.
---@param handler fun(player: integer, present: boolean)
---@return Subscription
function input.on_player_changed(handler) end

---Raised for each command that a player has sent with `net.send`, with that player's number, the id and the table. It comes before the fixed steps of its cycle.
---@param handler fun(player: integer, id: string, data: table)
---@return Subscription
function input.on_command(handler) end


---One player's own actions, at this machine or at another.
---@class Player
local Player = {}

---Returns the player's number, from 1 to 8.
---@return integer
function Player:number() end

---Whether the player has joined, and not dropped out since. All the actions of an absent player are at rest.
---@return boolean
function Player:present() end

---What the player has called themselves online, in up to 32 characters. Offline, it is empty.
---@return string
function Player:name() end

---Whether the player holds a button action, or a part such as "move.up". An unknown name is an error that offers the nearest.
---@param button string
---@return boolean
function Player:held(button) end

---Whether the player has pressed a button action: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function Player:pressed(button) end

---Whether the player has released a button action: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function Player:released(button) end

---The value of the player's axis action, from -1 to 1. For a button action it is from 0 to 1, which a trigger fills gradually.
---@param name string
---@return number
function Player:axis(name) end

---The value of the player's vector action, such as "move". It is no longer than 1, with y down.
---@param name string
---@return number, number
function Player:vector(name) end

---Gives what this player is to press for a button action: a button of their gamepad if they have one, and otherwise a key in their half of the keyboard. With one player, it is the input's own `prompt`.
---@param button string
---@return string
function Player:prompt(button) end

---Shakes the gamepad that the player holds, if any, for up to a minute. `low` is the strength of the heavy motor and `high` that of the light one, each from 0 to 1.
---@param low number
---@param high number
---@param seconds number
function Player:rumble(low, high, seconds) end


---Keys by their place, such as `space`, `a` and `f3`. Widgets hide nothing from it.
keyboard = {}

---Whether a key is down.
---@param key string
---@return boolean
function keyboard.held(key) end

---Whether a key has gone down: in `fixed_update` since the step before, and elsewhere since the cycle before. So each press is seen once in both, however short it is and whatever the frame rate.
---@param key string
---@return boolean
function keyboard.pressed(key) end

---Whether a key has gone up: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param key string
---@return boolean
function keyboard.released(key) end

---Raised for every press, repeat and release of a key, in order, with the key and what has happened to it.
---@param handler fun(key: string, action: KeyAction)
---@return Subscription
function keyboard.on_key(handler) end

---Gives -1 while only the key `negative` is held, 1 while only the key `positive` is, and otherwise 0.
---@param negative string
---@param positive string
---@return number
function keyboard.axis(negative, positive) end

---Which of Shift, Control, Alt and Super are held.
---@return Modifiers
function keyboard.modifiers() end

---Gives the Unicode code point on a key in the player's layout, in lower case, such as that of "z" for the key `w` on AZERTY. It is zero if the key has none.
---@param key string
---@return integer
function keyboard.symbol(key) end

---Gives the key that has a Unicode code point in the player's layout, or none, as for a shortcut that goes by its letter. The code point is in lower case.
---@param symbol integer
---@return string|nil
function keyboard.key_for(symbol) end

---Raised when the player's layout has changed what `symbol` gives. For any layout but the US one, that includes the first cycle.
---@param handler fun()
---@return Subscription
function keyboard.on_layout_changed(handler) end

---Raised when text has been typed or pasted, or an input method has changed what it is composing, with that text. It is raised only after `start_text_input`.
---@param handler fun(event: TextEvent)
---@return Subscription
function keyboard.on_text_input(handler) end

---Starts taking typed text. Text arrives only from here until `stop_text_input`, as an input method would swallow keys in play. An input method shows its suggestions beside the caret, which is a rectangle in pixels of the screen.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function keyboard.start_text_input(x, y, width, height) end

---Stops taking typed text, so that an input method leaves the keys to the game.
function keyboard.stop_text_input() end

---The text that has been typed or pasted, in UTF-8: in `fixed_update` since the step before, and elsewhere since the cycle before. Text arrives only after `start_text_input`.
---@return string
function keyboard.typed() end

---Puts UTF-8 text on the system's clipboard.
---@param text string
function keyboard.copy_to_clipboard(text) end

---Calls `handler` once, in a later cycle, with up to 65,536 characters of the clipboard's text. That is empty if there is none, or if a browser's user refuses. With no desktop, it is what the game last copied.
---@param handler fun(text: string)
---@return Subscription
function keyboard.read_clipboard(handler) end


---The gamepad in one of eight slots. Its buttons have names such as `south`, `start` and `left_trigger`.
---@class Gamepad
local Gamepad = {}

---Whether a gamepad is plugged into this slot.
---@return boolean
function Gamepad:connected() end

---What the system calls the gamepad. It is empty while the slot is.
---@return string
function Gamepad:name() end

---Whether a button is down.
---@param button string
---@return boolean
function Gamepad:held(button) end

---Whether a button has gone down: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function Gamepad:pressed(button) end

---Whether a button has gone up: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function Gamepad:released(button) end

---How far a button is pressed, from 0 to 1. For a trigger or a stick's direction, it starts to grow where the dead zone ends. Other buttons give 0 or 1.
---@param button string
---@return number
function Gamepad:value(button) end

---The tilt of the left stick, as a vector no longer than 1 with y down. It is zero inside the dead zone.
---@return number, number
function Gamepad:left_stick() end

---The tilt of the right stick, as a vector no longer than 1 with y down. It is zero inside the dead zone.
---@return number, number
function Gamepad:right_stick() end

---Shakes the gamepad for up to a minute, in place of any earlier rumble. `low` is the strength of the heavy motor and `high` that of the light one, each from 0 to 1.
---@param low number
---@param high number
---@param seconds number
function Gamepad:rumble(low, high, seconds) end


---The mouse, in pixels of the screen. Its buttons are `left`, `middle`, `right`, `back` and `forward`.
mouse = {}

---Where the mouse is, in pixels of the screen from its top left corner.
---@return number, number
function mouse.position() end

---Returns where the mouse is in pixels of the world, as the view that it is over sees it. If it is over no view, the first one counts.
---@return number, number
function mouse.world_position() end

---Where the mouse is in the view that it is over, from that view's top left corner.
---@return number, number
function mouse.view_position() end

---Returns the index of the view that the mouse is over, as `screen.view` takes it, or nil if it is over none.
---@return integer|nil
function mouse.view_index() end

---Raised when the mouse has changed, with the event. That is at once for each button and each turn of the wheel, while mere movement is gathered for the setting `time_between_mouse_events`.
---@param handler fun(event: MouseEvent)
---@return Subscription
function mouse.on_event(handler) end

---How far the mouse has moved, in pixels of the screen: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@return number, number
function mouse.movement() end

---How many notches the wheel has turned: in `fixed_update` since the step before, and elsewhere since the cycle before. Positive y is away from the user.
---@return number, number
function mouse.wheel() end

---Whether a button of the mouse is down.
---@param button string
---@return boolean
function mouse.held(button) end

---Whether a button has gone down: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function mouse.pressed(button) end

---Whether a button has gone up: in `fixed_update` since the step before, and elsewhere since the cycle before.
---@param button string
---@return boolean
function mouse.released(button) end

---Whether the mouse is captured, so that it is hidden and only its `movement` changes.
---@return boolean
function mouse.captured() end

---Captures the mouse or lets it go. A captured mouse is hidden and keeps its position, and its `movement` never meets an edge.
---@param captured boolean
function mouse.set_captured(captured) end


---Fingers, in the screen's pixels.
touch = {}

---Lists the fingers that are down, in the order in which they landed.
---@return TouchPoint[]
function touch.contacts() end

---The times and the distances that decide what counts as a tap and as a swipe.
---@return GestureLimits
function touch.limits() end

---Replaces the times and the distances that decide what counts as a tap and as a swipe.
---@param limits? GestureLimits
function touch.set_limits(limits) end

---Raised when a finger has landed, with that finger.
---@param handler fun(point: TouchPoint)
---@return Subscription
function touch.on_began(handler) end

---Raised when a finger has moved, with that finger. Movement is gathered for the setting `time_between_touch_events`.
---@param handler fun(point: TouchPoint)
---@return Subscription
function touch.on_moved(handler) end

---Raised when a finger has lifted or its touch was cancelled, with that finger, whose phase says which.
---@param handler fun(point: TouchPoint)
---@return Subscription
function touch.on_ended(handler) end

---Raised when one finger alone has made a tap, with the tap.
---@param handler fun(tap: Tap)
---@return Subscription
function touch.on_tapped(handler) end

---Raised when one finger alone has made a swipe and lifted, with the swipe.
---@param handler fun(swipe: Swipe)
---@return Subscription
function touch.on_swiped(handler) end

---Raised when a pinch begins, changes or ends, with the pinch. A pinch lasts while exactly two fingers are down.
---@param handler fun(pinch: Pinch)
---@return Subscription
function touch.on_pinch_updated(handler) end


---Plays sounds and music from WAV, Ogg Vorbis, Opus, FLAC and MP3 files.
audio = {}

---Loads a WAV, Ogg Vorbis, Opus, FLAC or MP3 file, which is decoded into memory once and shared from then on. Its key is `path`. It is an error if the file is missing or damaged, or has more than 67 million samples, which is eleven minutes of stereo.
---@param path string
---@return Sound
function audio.sound(path) end

---Loads a WAV, Ogg Vorbis, Opus, FLAC or MP3 file that is decoded as it plays, so that a long piece takes little memory. It is shared from then on, and its key is `path`. It is an error if the file is missing or damaged.
---@param path string
---@return Sound
function audio.music(path) end

---Makes a sound from a list of samples, each from -1 to 1. It stays until its `dispose` is called. The rate is from 1,000 to 384,000 samples a second. There is 1 channel, as by default, or there are 2, whose samples for left and right take turns. It is an error if another sound has that `key`.
---@param key string
---@param samples number[]
---@param sample_rate integer
---@param channels? integer
---@return Sound
function audio.add(key, samples, sample_rate, channels) end

---Loads a file as `sound` does, and starts a voice that plays it.
---@param path string
---@param options? PlayOptions
---@return Voice
function audio.play(path, options) end

---Gives the group of that name, which is made when it is first named.
---@param name string
---@return SoundGroup
function audio.group(name) end

---Gives the master group, whose gain, pause and effects act on every voice.
---@return SoundGroup
function audio.master() end

---The point that voices with a location are heard from, in pixels of the world. With none, as at first, they are heard from the centre of the main view's camera.
---@return Point|nil
function audio.listener() end

---Sets the point that voices with a location are heard from, in pixels of the world. With no arguments, it follows the main view's camera again.
---@param x? number
---@param y? number
function audio.set_listener(x, y) end

---How many voices can play at once, which is 32 at first. A voice beyond the limit ends one that is stopping, or else one that has no higher priority: one of the lowest priority, one that does not loop if there is any, and of those the oldest.
---@return integer
function audio.voice_limit() end

---Sets how many voices can play at once, from 1 to 255. Voices beyond the new limit end at once.
---@param limit integer
function audio.set_voice_limit(limit) end

---How many voices exist at this moment, including those that are paused.
---@return integer
function audio.voice_count() end

---The name of the sound device, or an empty string while there is none. It may differ in a replay.
---@return string
function audio.device() end

---Raised when any sound has been disposed of, with its key and its handle, which is good only for comparing.
---@param handler fun(key: string, sound: Sound)
---@return Subscription
function audio.on_sound_disposed(handler) end


---A sound, or a piece of music.
---@class Sound
local Sound = {}

---Starts another voice that plays the sound. If the limit of voices is reached and all have a higher priority, the voice that it gives has already ended. An option out of range is an error.
---@param options? PlayOptions
---@return Voice
function Sound:play(options) end

---How long the sound takes to play once, at a pitch of 1. In seconds.
---@return number
function Sound:duration() end

---Whether the sound can be played: it has been loaded, and not disposed of.
---@return boolean
function Sound:exists() end

---Stops the sound's voices and ends the sound. Its samples stay in memory until `assets.release_unused` is called. It calls the handlers of its own `on_disposed`, and then those of `audio.on_sound_disposed`.
function Sound:dispose() end

---Raised when the sound has been disposed of, by `dispose` or at shutdown.
---@param handler fun()
---@return Subscription
function Sound:on_disposed(handler) end

---Raised when a voice has played the sound to its end, with that voice, which is good only for comparing. It is not raised for a voice that was stopped or stolen.
---@param handler fun(voice: Voice)
---@return Subscription
function Sound:on_playback_completed(handler) end


---One playing of a sound. Once that has ended, it ignores what it is told.
---@class Voice
local Voice = {}

---Whether the voice is still playing or paused. It is false once the voice has reached its end, been stopped, or been stolen by another.
---@return boolean
function Voice:exists() end

---Ends the voice, at once or after fading to silence in the time `fade_out`. It ignores any gain that it is given meanwhile, and raises no event.
---@param fade_out? number
function Voice:stop(fade_out) end

---Whether the voice itself is paused, whatever its group is. It is false once the voice has ended.
---@return boolean
function Voice:paused() end

---Pauses the voice, or lets it go on from where it was.
---@param paused boolean
function Voice:set_paused(paused) end

---The time in the sound that the voice has reached, or zero once it has ended. It may differ in a replay, so keep it out of gameplay. In seconds.
---@return number
function Voice:position() end

---Moves the voice to a time in its sound, from zero to the sound's duration. It does nothing while the voice waits to change to another piece.
---@param seconds number
function Voice:seek(seconds) end

---The voice's own volume, from 0 to 1, without that of its group. It is zero once the voice has ended.
---@return number
function Voice:gain() end

---Sets the voice's gain, from 0 to 1, and ends any fade.
---@param gain number
function Voice:set_gain(gain) end

---Changes the voice's gain evenly to `gain`, from 0 to 1, in the given real time. The voice plays on, even at a gain of zero.
---@param gain number
---@param seconds number
function Voice:fade_to(gain, seconds) end

---Sets where the voice is between the speakers, from -1 for left to 1 for right. Other values are clamped.
---@param pan number
function Voice:set_pan(pan) end

---Sets the factor on both the pitch and the speed, from 0.25 to 4.
---@param pitch number
function Voice:set_pitch(pitch) end

---Moves the voice to a point, in pixels of the world. It is quieter the farther that is from the listener.
---@param x number
---@param y number
function Voice:set_location(x, y) end

---Fades one of the voice's layers to `gain`, from 0 to 1, in the given time. Given the voice's own sound, it fades that without the layers. It is an error if the voice plays no such sound.
---@param sound Sound
---@param gain number
---@param seconds number
function Voice:fade_layer(sound, gain, seconds) end

---Starts another sound on this voice's next beat, exact to the sample, and ends this voice there. It gives the new voice. The two cross over the `fade_in` of `options`. If this voice has ended, the other sound starts at once.
---@param sound Sound
---@param beat? Beat
---@param options? PlayOptions
---@return Voice
function Voice:change_to(sound, beat, options) end


---A group of voices that share a gain, a pause and effects.
---@class SoundGroup
local SoundGroup = {}

---The factor on the gain of all the group's voices, from 0 to 1. During a fade, it is the value reached so far.
---@return number
function SoundGroup:gain() end

---Sets the group's gain, from 0 to 1, and ends any fade.
---@param gain number
function SoundGroup:set_gain(gain) end

---Changes the group's gain evenly to `gain`, from 0 to 1, in the given real time.
---@param gain number
---@param seconds number
function SoundGroup:fade_to(gain, seconds) end

---Whether the group is paused, so that all its voices stand still.
---@return boolean
function SoundGroup:paused() end

---Pauses or resumes all the group's voices. Pausing the game does not do that.
---@param paused boolean
function SoundGroup:set_paused(paused) end

---The filter, the echo and the reverb on the sum of the group's voices.
---@return SoundEffects
function SoundGroup:effects() end

---Replaces all the group's effects. A value out of range is an error.
---@param effects? SoundEffects
function SoundGroup:set_effects(effects) end

---How the group gets quieter while another group plays.
---@return Ducking
function SoundGroup:ducking() end

---Sets how the group gets quieter while another group plays. A value out of range is an error.
---@param ducking? Ducking
function SoundGroup:set_ducking(ducking) end


---Widgets, over the screen. They stay until they are removed, even if their script ends.
ui = {}

---Adds a label, which is text that wraps to its width. Bad markup in it is an error.
---@param label? LabelOptions
---@param options? WidgetOptions
---@return Label
function ui.add_label(label, options) end

---Adds a button with a text, which calls a function when it is clicked.
---@param button? ButtonOptions
---@param options? WidgetOptions
---@return Button
function ui.add_button(button, options) end

---Adds a check box, which the player turns on and off.
---@param box? CheckBoxOptions
---@param options? WidgetOptions
---@return CheckBox
function ui.add_check_box(box, options) end

---Adds a column of choices, of which exactly one is selected.
---@param group? RadioGroupOptions
---@param options? WidgetOptions
---@return RadioGroup
function ui.add_radio_group(group, options) end

---Adds a slider, with which the player chooses a number from a range.
---@param slider? SliderOptions
---@param options? WidgetOptions
---@return Slider
function ui.add_slider(slider, options) end

---Adds a bar that shows a value from 0 to 1, and takes no input.
---@param bar? ProgressBarOptions
---@param options? WidgetOptions
---@return ProgressBar
function ui.add_progress_bar(bar, options) end

---Adds a box in which the player edits text, of one line or several.
---@param box? TextBoxOptions
---@param options? WidgetOptions
---@return TextBox
function ui.add_text_box(box, options) end

---Adds a list of lines that scrolls, of which the player can select one.
---@param list? ListBoxOptions
---@param options? WidgetOptions
---@return ListBox
function ui.add_list_box(list, options) end

---Adds a button that shows one choice, and opens a menu of them all.
---@param drop_down? DropDownOptions
---@param options? WidgetOptions
---@return DropDown
function ui.add_drop_down(drop_down, options) end

---Adds a picture, which is also a button if it has an `on_click`.
---@param image? ImageBoxOptions
---@param options? WidgetOptions
---@return ImageBox
function ui.add_image_box(image, options) end

---Adds a grid of cells with pictures and texts, as for an inventory.
---@param grid? GridBoxOptions
---@param options? WidgetOptions
---@return GridBox
function ui.add_grid_box(grid, options) end

---Adds a sign of the key or the button that an action has on the device in use. It changes by itself when the player takes another device. An unknown action is an error.
---@param prompt? PromptOptions
---@param options? WidgetOptions
---@return Widget
function ui.add_prompt(prompt, options) end

---Adds a widget that the game draws and steers with functions of its own.
---@param custom? CustomWidgetOptions
---@param options? WidgetOptions
---@return CustomWidget
function ui.add_custom(custom, options) end

---Adds a row of titles over pages, of which one shows. It has no pages until `add_tab` is called.
---@param tabs? TabsOptions
---@param options? WidgetOptions
---@return Tabs
function ui.add_tabs(tabs, options) end

---Adds a ready page for the volumes, the full screen, the language, the size of text and the controls. What the player chooses is kept in the user's folder, and applies from the start of each later run.
---@param page? OptionsPageOptions
---@param options? WidgetOptions
---@return Container
function ui.add_options_page(page, options) end

---Adds a container that lays its children out in a column or a row.
---@param stack? StackOptions
---@param options? WidgetOptions
---@return Container
function ui.add_stack(stack, options) end

---Adds a column that scrolls when its children are higher than itself. Give it a height in `options`.
---@param options? WidgetOptions
---@return ScrollPanel
function ui.add_scroll_panel(options) end

---Returns the frontmost visible widget of this kind that has that text, at any depth, or nil. The text is compared before translation.
---@param text string
---@return Label|nil
function ui.find_label(text) end

---Returns the frontmost visible widget of this kind that has that text, at any depth, or nil. The text is compared before translation.
---@param text string
---@return Button|nil
function ui.find_button(text) end

---Returns the frontmost visible widget of this kind that has that text, at any depth, or nil. The text is compared before translation.
---@param text string
---@return CheckBox|nil
function ui.find_check_box(text) end

---Removes all widgets, except for the profiler's overlay.
function ui.clear() end

---Opens a dialog, in the centre of the screen unless the options say otherwise. More widgets can be added to it, above its buttons. While it is visible, nothing behind it gets any input, and neither do the game's actions. It does not pause the game.
---@param dialog? DialogOptions
---@param options? WidgetOptions
---@return ScrollPanel
function ui.add_dialog(dialog, options) end

---Opens a pop-up menu, which closes when an item is chosen or the player cancels it. It takes all input, as a dialog does.
---@param menu? MenuOptions
---@param options? WidgetOptions
---@return Widget
function ui.add_menu(menu, options) end

---Opens a box at the bottom of the screen that reveals its lines one by one, and may end in choices. A click anywhere, or the accepting key, shows the rest of a line and then the next. It takes all input, as a dialog does.
---@param conversation? ConversationOptions
---@param options? WidgetOptions
---@return Widget
function ui.add_conversation(conversation, options) end

---Shows a message at the bottom of the screen, which takes no input and fades away by itself. It lasts up to an hour of real time, and by default 2.5 seconds. At most five show at once, and a sixth replaces the oldest.
---@param text string
---@param seconds? number
function ui.toast(text, seconds) end

---The colours, the text style and the spacing of all widgets.
---@return Theme
function ui.theme() end

---Replaces the whole theme, so start from the current one to change a few fields. A length out of range is an error.
---@param theme? Theme
function ui.set_theme(theme) end

---Takes the focus from the widgets, which gives the keys and the gamepads back to the game, unless a dialog is open.
function ui.clear_focus() end

---Whether a widget or a dialog would take a click at a point, in pixels of the screen. It is for a game that reads the mouse or the fingers themselves, from which widgets hide nothing.
---@param x number
---@param y number
---@return boolean
function ui.covers(x, y) end

---Whether a text box is taking the keys. It is for a game that reads the keyboard itself, from which widgets hide nothing.
---@return boolean
function ui.typing() end


---The methods that every widget has.
---@class Widget
local Widget = {}

---Whether the widget is still there. It is false once it, or a container around it, has been removed.
---@return boolean
function Widget:exists() end

---Removes the widget, with all that it holds. It does nothing if the widget is gone already.
function Widget:remove() end

---The rectangle in which the widget is laid out, in pixels of the screen. It is empty while the widget is hidden.
---@return number, number, number, number
function Widget:bounds() end

---Sets how far a widget that is directly on the `ui` is moved from where its `pin` puts it, in pixels of the screen.
---@param x number
---@param y number
function Widget:set_position(x, y) end

---Sets the size of the widget, in pixels of the screen. Zero on an axis leaves that to its contents, and to the stack that it is in.
---@param width number
---@param height number
function Widget:set_size(width, height) end

---Sets which of the widgets that are directly on the `ui` this one covers. Higher ones cover lower ones.
---@param z_order integer
function Widget:set_z_order(z_order) end

---The widget's own opacity, from 0 for invisible to 1 for opaque.
---@return number
function Widget:opacity() end

---Sets the opacity of the widget and all that it holds, as one picture, from 0 to 1.
---@param opacity number
function Widget:set_opacity(opacity) end

---Replaces how the widget and all that it holds differ from the theme. With none, it looks as its container does.
---@param style? WidgetStyle
function Widget:set_style(style) end

---Sets the text that is shown once the player has pointed at the widget for half a second. Empty for none.
---@param text string
function Widget:set_tooltip(text) end

---Whether the widget itself is set to be shown. A hidden container around it still hides it.
---@return boolean
function Widget:visible() end

---Shows or hides the widget, with all that it holds. A hidden widget takes no room.
---@param visible boolean
function Widget:set_visible(visible) end

---Whether the widget itself is set to take input. A disabled container around it still disables it.
---@return boolean
function Widget:enabled() end

---Sets whether the player can use the widget and all that it holds. A disabled widget is drawn faded.
---@param enabled boolean
function Widget:set_enabled(enabled) end

---Whether the widget has the focus, so that the keyboard and the gamepads steer it.
---@return boolean
function Widget:focused() end

---Gives the focus to the widget, or for a container to the first control in it. Behind a dialog, it takes effect when that has gone.
function Widget:focus() end


---A widget that holds others. Each `add_` function takes the new widget's own options and then those that all widgets have, and gives a handle to it. The widget stays until it is removed, whether or not the handle is kept.
---@class Container: Widget
local Container = {}

---Adds a label, which is text that wraps to its width. Bad markup in it is an error.
---@param label? LabelOptions
---@param options? WidgetOptions
---@return Label
function Container:add_label(label, options) end

---Adds a button with a text, which calls a function when it is clicked.
---@param button? ButtonOptions
---@param options? WidgetOptions
---@return Button
function Container:add_button(button, options) end

---Adds a check box, which the player turns on and off.
---@param box? CheckBoxOptions
---@param options? WidgetOptions
---@return CheckBox
function Container:add_check_box(box, options) end

---Adds a column of choices, of which exactly one is selected.
---@param group? RadioGroupOptions
---@param options? WidgetOptions
---@return RadioGroup
function Container:add_radio_group(group, options) end

---Adds a slider, with which the player chooses a number from a range.
---@param slider? SliderOptions
---@param options? WidgetOptions
---@return Slider
function Container:add_slider(slider, options) end

---Adds a bar that shows a value from 0 to 1, and takes no input.
---@param bar? ProgressBarOptions
---@param options? WidgetOptions
---@return ProgressBar
function Container:add_progress_bar(bar, options) end

---Adds a box in which the player edits text, of one line or several.
---@param box? TextBoxOptions
---@param options? WidgetOptions
---@return TextBox
function Container:add_text_box(box, options) end

---Adds a list of lines that scrolls, of which the player can select one.
---@param list? ListBoxOptions
---@param options? WidgetOptions
---@return ListBox
function Container:add_list_box(list, options) end

---Adds a button that shows one choice, and opens a menu of them all.
---@param drop_down? DropDownOptions
---@param options? WidgetOptions
---@return DropDown
function Container:add_drop_down(drop_down, options) end

---Adds a picture, which is also a button if it has an `on_click`.
---@param image? ImageBoxOptions
---@param options? WidgetOptions
---@return ImageBox
function Container:add_image_box(image, options) end

---Adds a grid of cells with pictures and texts, as for an inventory.
---@param grid? GridBoxOptions
---@param options? WidgetOptions
---@return GridBox
function Container:add_grid_box(grid, options) end

---Adds a sign of the key or the button that an action has on the device in use. It changes by itself when the player takes another device. An unknown action is an error.
---@param prompt? PromptOptions
---@param options? WidgetOptions
---@return Widget
function Container:add_prompt(prompt, options) end

---Adds a widget that the game draws and steers with functions of its own.
---@param custom? CustomWidgetOptions
---@param options? WidgetOptions
---@return CustomWidget
function Container:add_custom(custom, options) end

---Adds a row of titles over pages, of which one shows. It has no pages until `add_tab` is called.
---@param tabs? TabsOptions
---@param options? WidgetOptions
---@return Tabs
function Container:add_tabs(tabs, options) end

---Adds a ready page for the volumes, the full screen, the language, the size of text and the controls. What the player chooses is kept in the user's folder, and applies from the start of each later run.
---@param page? OptionsPageOptions
---@param options? WidgetOptions
---@return Container
function Container:add_options_page(page, options) end

---Adds a container that lays its children out in a column or a row.
---@param stack? StackOptions
---@param options? WidgetOptions
---@return Container
function Container:add_stack(stack, options) end

---Adds a column that scrolls when its children are higher than itself. Give it a height in `options`.
---@param options? WidgetOptions
---@return ScrollPanel
function Container:add_scroll_panel(options) end

---Gives the frontmost visible label that has this text, at any depth inside the container, or none. The text is compared before translation.
---@param text string
---@return Label|nil
function Container:find_label(text) end

---Gives the frontmost visible button that has this text, at any depth inside the container, or none. The text is compared before translation.
---@param text string
---@return Button|nil
function Container:find_button(text) end

---Gives the frontmost visible check box that has this text, at any depth inside the container, or none. The text is compared before translation.
---@param text string
---@return CheckBox|nil
function Container:find_check_box(text) end

---Removes all the widgets that the container holds, except for the profiler's overlays.
function Container:clear() end


---A column that scrolls, or a dialog.
---@class ScrollPanel: Container
local ScrollPanel = {}

---How far the panel is scrolled down from the top of its contents, in pixels of the screen.
---@return number
function ScrollPanel:offset() end

---Scrolls the panel to this many pixels of the screen from the top. The offset is kept within the contents.
---@param offset number
function ScrollPanel:set_offset(offset) end


---A widget that shows text, which wraps to its width.
---@class Label: Widget
local Label = {}

---The label's text as it was given, with any markup and before translation.
---@return string
function Label:text() end

---Replaces the label's text. If the label has markup, a fault in that is an error.
---@param text string
function Label:set_text(text) end


---A widget with a text, which calls a function when it is clicked.
---@class Button: Widget
local Button = {}

---The text on the button, before translation.
---@return string
function Button:text() end

---Replaces the text on the button.
---@param text string
function Button:set_text(text) end


---A box beside a text, which the player ticks and clears.
---@class CheckBox: Widget
local CheckBox = {}

---Whether the box is ticked.
---@return boolean
function CheckBox:checked() end

---Ticks the box or clears it, without calling `on_change`.
---@param checked boolean
function CheckBox:set_checked(checked) end


---A knob on a track, with which the player chooses a number from a range.
---@class Slider: Widget
local Slider = {}

---The slider's value, from its `min` to its `max`.
---@return number
function Slider:value() end

---Moves the slider to the nearest value that it can have, without calling `on_change`.
---@param value number
function Slider:set_value(value) end


---A bar that shows a value from 0 to 1, such as progress or health.
---@class ProgressBar: Widget
local ProgressBar = {}

---How full the bar is, from 0 to 1.
---@return number
function ProgressBar:value() end

---Sets how full the bar is, from 0 to 1. Other values are clamped.
---@param value number
function ProgressBar:set_value(value) end


---A box in which the player edits text. Control characters become spaces, and so do line breaks if the box has one line.
---@class TextBox: Widget
local TextBox = {}

---The text in the box, in UTF-8.
---@return string
function TextBox:text() end

---Replaces the text in the box, without calling `on_change`. What is beyond its `max_length` is cut off.
---@param text string
function TextBox:set_text(text) end


---A column of choices, of which exactly one is selected.
---@class RadioGroup: Widget
local RadioGroup = {}

---The index of the selected choice.
---@return integer
function RadioGroup:selected() end

---Selects a choice, without calling `on_change`. It is an error if there is no such choice.
---@param index integer
function RadioGroup:set_selected(index) end


---Lines of text that scroll, of which one can be selected. Only those in sight cost anything to draw.
---@class ListBox: Widget
local ListBox = {}

---The texts of all the list's lines, before translation.
---@return string[]
function ListBox:items() end

---Replaces all the lines, with up to 200,000. The selection stays at its index if there still is such a line, and is otherwise cleared.
---@param items string[]
function ListBox:set_items(items) end

---The index of the selected item, or none.
---@return integer|nil
function ListBox:selected() end

---Selects an item and scrolls to it, without calling `on_select`. With none, it clears the selection. It is an error if there is no such item.
---@param index? integer
function ListBox:set_selected(index) end


---A button that shows one choice, and opens a menu of them all.
---@class DropDown: Widget
local DropDown = {}

---The index of the selected choice.
---@return integer
function DropDown:selected() end

---Selects a choice, without calling `on_change`. It is an error if there is no such choice.
---@param index integer
function DropDown:set_selected(index) end


---A widget that shows a picture. It asks the layout for the picture's own size, and keeps the picture's shape in any other.
---@class ImageBox: Widget
local ImageBox = {}

---Replaces the picture that the box shows.
---@param image Image
function ImageBox:set_image(image) end


---Square cells that scroll, as in an inventory. Only those in sight cost anything.
---@class GridBox: Widget
local GridBox = {}

---Replaces all the cells, with up to 200,000. The selection stays at its index, or moves to the last cell if there are too few.
---@param items GridItem[]
function GridBox:set_items(items) end

---The index of the selected cell, counted row by row. At first it is the first cell, and an empty grid has none.
---@return integer|nil
function GridBox:selected() end

---Selects a cell and scrolls to it, without calling `on_select`. It is an error if there is no such cell.
---@param index integer
function GridBox:set_selected(index) end


---A row of titles over pages, of which one shows. A gamepad's shoulder buttons turn the pages.
---@class Tabs: Widget
local Tabs = {}

---Adds a tab with a title, and gives the column that is its page. The first tab is selected.
---@param title string
---@return Container
function Tabs:add_tab(title) end

---The index of the tab whose page shows, or none if no page does.
---@return integer|nil
function Tabs:selected() end

---Shows the page of the tab with this index. It is an error if there is no such tab.
---@param index integer
function Tabs:set_selected(index) end


---A widget that the game draws and steers with functions of its own.
---@class CustomWidget: Widget
local CustomWidget = {}

---Has `on_draw` called again in the next frame. A change of the widget's state or its place does that by itself.
function CustomWidget:redraw() end

---Sets the room that the widget asks of the layout, in pixels of the screen. Neither side may be negative.
---@param width number
---@param height number
function CustomWidget:set_content_size(width, height) end


---Languages and translation.
lang = {}

---Adds a language and reads its file, in place of any language that has the same code. The first one becomes the current one. It is an error if the file is missing or damaged, or if there would be more than 256 languages.
---@param language? Language
function lang.add(language) end

---Lists the languages in the order in which they were added, with their defaults filled in.
---@return Language[]
function lang.languages() end

---The language that texts are translated into. Its code is empty until a language has been added.
---@return Language
function lang.current() end

---Changes to the language that has this code, and widgets follow at once. Letter case does not matter, and `_` stands for `-`. It is an error if no such language has been added.
---@param code string
function lang.set_current(code) end

---Changes to the language that best suits a list of locales with the best first, such as the window's `locales`. For "pt-BR" that is "pt-BR", or else any "pt". It does nothing if no language suits, or if the player has chosen one on an options page.
---@param locales string[]
function lang.prefer(locales) end

---Raised when another language has become the current one, with its code.
---@param handler fun(code: string)
---@return Subscription
function lang.on_changed(handler) end

---Gives `text` in the current language, or as it is if it has no translation. Each `{name}` in it is filled in from `values`.
---@param text string
---@param values? table
---@return string
function lang.tr(text, values) end

---Translates a text that has several meanings, such as "Open", of which `context` chooses one. Each `{name}` in it is filled in from `values`.
---@param context string
---@param text string
---@param values? table
---@return string
function lang.trc(context, text, values) end

---Translates a text in the plural form that suits `count`. With no translation, that is `one` for 1 and `many` otherwise. `{count}` is filled in with the count, and any other `{name}` from `values`.
---@param one string
---@param many string
---@param count integer
---@param values? table
---@return string
function lang.trn(one, many, count, values) end

---Translates a text in the plural form that suits `count`, as `trn` does, and with a `context` that chooses among its meanings, as `trc` does.
---@param context string
---@param one string
---@param many string
---@param count integer
---@param values? table
---@return string
function lang.trnc(context, one, many, count, values) end

---Gives `text` unchanged. The call shows `tethys strings` a text that a widget or `tr` will translate later.
---@param text string
---@return string
function lang.mark(text) end

---Returns `text` in a form that shows as it is inside marked-up text, whatever brackets it has. Use it for what a player has typed.
---@param text string
---@return string
function lang.escape_markup(text) end


---Saves in the player's folder.
saves = {}

---Writes the whole game in place of any save of that name. `data` is a table for what a menu of saves shows, which `peek` and `load_game` return. Unless it is written in the background, the save is on the disk when this returns. It does nothing during a load, and is an error once the game's objects are being ended.
---@param name string
---@param data? table
---@param options? SaveGameOptions
function saves.save_game(name, data, options) end

---Makes the game as it was when it was saved, whatever it is doing, and returns the `data` that was saved with it. The calling callback runs to its end, and no other game code begins in that cycle. It is an error if the save is missing or damaged.
---@param name string
---@return table
function saves.load_game(name) end

---Sets the game's own version number, which is zero at first and at most a billion. Saves are written with it, and one with a higher version is refused. Before a save with a lower one is loaded, `migrate` is called with that version and the save's table, which it may change. It fills `renamed` with the new name of each file, layer and prefab, under the old name.
---@param version integer
---@param migrate? fun(version: integer, data: table, renamed: table)
function saves.set_version(version, migrate) end

---Raised when a save in the background has ended, with its name and the reason why it failed. The reason is empty if it succeeded.
---@param handler fun(name: string, reason: string)
---@return Subscription
function saves.on_written(handler) end

---Writes a table of data, and any `parts` of the game that the options name, in place of any save of that name. When this returns, the save is on the disk.
---@param name string
---@param data table
---@param options? SaveOptions
function saves.save(name, data, options) end

---Returns the table of a save, and makes those of `parts` that the save has as they were. Without `parts`, it loads only the table. For sprites and tiles, the scene must be of the same map. It is an error if the save is missing or damaged.
---@param name string
---@param parts? SavePart[]
---@return table
function saves.load(name, parts) end

---Returns a copy of `data` with the keys that the save's table adds at its top level, and adds the save's other `parts` to the game. It removes nothing. It is an error if the save is missing or damaged.
---@param name string
---@param data table
---@param options? MergeOptions
---@return table
function saves.merge(name, data, options) end

---Returns a copy of the table that was last saved, loaded or merged. At first it is what the `state_files` of `tethys.json` hold.
---@return table
function saves.data() end

---Gives what a save says about itself, such as its date and its picture, without loading it. It is an error if the save is missing or damaged.
---@param name string
---@return SaveInfo
function saves.peek(name) end

---Whether there is a save of that name. It does not check that the save is whole.
---@param name string
---@return boolean
function saves.exists(name) end

---Gives the names of all saves, sorted by their bytes.
---@return string[]
function saves.list() end

---Deletes a save and its backup. It does nothing if there is no such save.
---@param name string
function saves.remove(name) end

---Whether a save has a backup, which is the last good save that it replaced.
---@param name string
---@return boolean
function saves.has_backup(name) end

---Puts the backup of a save in its place. It is an error if there is no backup.
---@param name string
function saves.restore_backup(name) end

---Gives the bytes of a save's file, as for storing it in a cloud. It is an error if there is no such save.
---@param name string
---@return string
function saves.read(name) end

---Stores bytes that `read` has given as the save of that name. It is an error unless they are a whole save.
---@param name string
---@param bytes string
function saves.write(name, bytes) end


---Takes the whole game back into its last seconds.
rewind = {}

---Keeps so much of the past from the next cycle on, up to an hour of game time. Zero keeps none, and an online game never keeps any.
---@param seconds number
function rewind.keep(seconds) end

---Returns how far the game can go back from the start of this cycle, in game time. In seconds.
---@return number
function rewind.available() end

---When this cycle ends, makes the game as it was that long before the cycle began, or as far back as it can. What came after is forgotten, and calls in one cycle add up. It is an error unless `keep` keeps a past, but in an online game it does nothing.
---@param seconds number
function rewind.go_back(seconds) end

---Returns a copy of the table of data that stays as it is when the game goes back, such as how much magic is left. `set_outside_time` changes it.
---@return table
function rewind.outside_time() end

---Replaces the table that stays as it is when the game goes back with a copy of `data`. It is in the game's saves too.
---@param data table
function rewind.set_outside_time(data) end

---Raised after the game has gone back, with how far it went in game time.
---@param handler fun(seconds: number)
---@return Subscription
function rewind.on_rewound(handler) end


---Online play. In a match's shared game, only `net.online` and `net.announce` may be called.
net = {}

---Reboots the game into a match that others can join, when the cycle ends. Options that cannot be right are an error. If the match fails later, its state becomes `ended`.
---@param options? MatchOptions
function net.host(options) end

---Reboots the game into another's match, when the cycle ends. It needs `address` and `code`, and options that cannot be right are an error. If the match fails later, its state becomes `ended`.
---@param options? MatchOptions
function net.join(options) end

---Reboots the game out of its match, when the cycle ends. Offline, it does nothing.
function net.leave() end

---Has the host start the match before all seats are taken, and others can still join afterwards. Without this, a match starts once its seats are taken.
function net.start() end

---Whether there is a match. It is true in both the shared game and the local side, and in the replay of a match.
---@return boolean
function net.online() end

---Gives what this machine knows of its match. Without a match, the state is `offline`.
---@return MatchStatus
function net.status() end

---Sets whether the engine shows its own lobby, and its notes on stalls and endings. At first it does.
---@param shown boolean
function net.set_status_shown(shown) end

---Sends a command, such as a choice in a menu, to the shared game, where the handlers of `input.on_command` are called on all machines in the same step. Offline, that is in the next cycle, for the first player. It is an error if `id` and `data` take more than 1,000 bytes. A command is dropped while this machine has no player.
---@param id string
---@param data? table
function net.send(id, data) end

---Tells each machine's own side of something that has happened in the shared game, such as a message to show. A side hears it once, when the step is confirmed, and not if the machine was catching up. Offline, or on a side, the caller's own handlers hear it at once.
---@param id string
---@param data? table
function net.announce(id, data) end

---Raised for each of the game's announcements, with its id and its data.
---@param handler fun(id: string, data: table)
---@return Subscription
function net.on_announced(handler) end

---Returns a copy of a field of `self` in the shared game, as this machine shows it, and offline in the game itself: that of `main.lua`, or of the object at the address `object`. With no field, it copies all of `self`. Sprites become `SharedSprite` handles and objects their addresses, while functions and other handles are left out. It is nil while there is no such thing.
---@param field? string
---@param object? string
---@return any
function net.read(field, object) end

---On this machine only, has the game's view trail a sprite of the shared game, at the zoom and within the bounds of the game's camera. It can be called in each cycle. With none, the view goes back to that camera.
---@param sprite? SharedSprite
---@param options? FollowOptions
function net.follow(sprite, options) end

---On this machine only, shows just the game's view of that index, which then fills the screen. With none, all views are shown.
---@param index? integer
function net.show_view(index) end


---A sprite of the shared game, which `net.read` gives, and which can only be looked at or followed. Read it anew in each cycle, as a rollback may make it anew.
---@class SharedSprite
local SharedSprite = {}

---Returns whether the sprite is still there. It is false once the sprite has been removed, or taken back by a rollback.
---@return boolean
function SharedSprite:exists() end

---Returns where the sprite's anchor is after the last step that this machine shows, in pixels of its layer.
---@return number, number
function SharedSprite:position() end

---Returns the sprite's velocity, in pixels a second.
---@return number, number
function SharedSprite:velocity() end


---Telemetry. Its figures differ in a replay, so keep them out of gameplay.
profiler = {}

---Shows the profiler's overlay with these options, or takes it away if it is showing. While it shows, the profiler collects.
---@param options? OverlayOptions
function profiler.toggle_overlay(options) end

---Defines a metric of the game's own, and returns the handle to record it with. `source` names the group of metrics that it is in, and its kind is by default `sample`. Another call with the same source and key returns the same metric.
---@param source string
---@param key string
---@param kind? TelemetryMetricKind
---@return TelemetryMetric
function profiler.metric(source, key, kind) end

---Sets whether the game asks the profiler to collect measurements. The overlay and the flags make it collect without this.
---@param collecting boolean
function profiler.set_collecting(collecting) end

---Returns the figures of one metric in the last window that has closed. It is nil until a window has closed, and if that has no such metric.
---@param source string
---@param key string
---@return MetricFigures|nil
function profiler.latest(source, key) end

---Returns the figures of one metric for each window that is kept and has that metric, from the oldest to the newest.
---@param source string
---@param key string
---@return MetricFigures[]
function profiler.history(source, key) end

---Returns the lines of scripts that took time in the last window that has closed, with the costliest first.
---@return TelemetryHotLine[]
function profiler.hot_lines() end

---Whether the profiler is collecting, because the game, an overlay or a flag has asked it to.
---@return boolean
function profiler.is_collecting() end

---The length of the profiler's windows, and its capacities.
---@return TelemetryOptions
function profiler.options() end

---Sets the length of the profiler's windows, and its capacities. It is an error while the game or an overlay has asked it to collect, and if the sources and metrics that are registered would not fit.
---@param options? TelemetryOptions
function profiler.configure(options) end

---Forgets the history, the open window and the baselines of the counters, and starts a new generation.
function profiler.reset() end


---One of the game's own metrics. It records only while the profiler collects.
---@class TelemetryMetric
local TelemetryMetric = {}

---Records one observation. It is ignored while the profiler is not collecting, or if the value is not finite.
---@param value number
function TelemetryMetric:record(value) end

---Calls `work`, and records how long that takes, in milliseconds.
---@param work fun()
function TelemetryMetric:time(work) end


---The running game that a test drives. An `input` is the name of an action or a control, and is seen from the next frame on.
---@class Game
local Game = {}

---Runs the game for the given time of the virtual clock, rounded to the nearest frame.
---@param seconds number
function Game:advance(seconds) end

---Runs the game for `count` frames. A frame is one fixed step, unless the test has set `frames_per_second`.
---@param count integer
function Game:advance_frames(count) end

---Runs the game frame by frame until `condition` holds, which is asked before each frame. It fails if that takes longer than the limit, by default a minute of the virtual clock, or if the game ends first.
---@param condition (fun(): any)
---@param seconds? number
function Game:run_until(condition, seconds) end

---Whether the game is still running. It is false once the game has asked to quit or to reboot, and from then on time stands still.
---@return boolean
function Game:running() end

---Pushes down the first binding of the action of that name, or else the control of that name, and keeps it down until `release`. A gamepad is plugged in when it is first used.
---@param input string
function Game:hold(input) end

---Lets go of the first binding of the action of that name, or else of the control of that name.
---@param input string
function Game:release(input) end

---Holds the first binding of the action of that name, or else the control of that name, for the given time and at least until a fixed step has seen it. It then runs a frame in which that is released.
---@param input string
---@param seconds? number
function Game:press(input, seconds) end

---Moves the mouse to a point, in pixels of the screen.
---@param x number
---@param y number
function Game:move_mouse(x, y) end

---Moves the mouse to a point, in pixels of the screen, and presses and releases its left button there. That runs the game for at least two frames, as `press` does.
---@param x number
---@param y number
function Game:click(x, y) end

---Scrolls to the button or the check box that has this text, and clicks it. It fails if a player could not, because that is missing, disabled or covered.
---@param text string
function Game:click_on(text) end

---Puts a finger down, moves it or lifts it, as the phase says. The position is in pixels of the screen.
---@param id integer
---@param x number
---@param y number
---@param phase TouchPhase
function Game:touch(id, x, y, phase) end

---Types text, without pressing any key. The game gets it only if it has started text input.
---@param text string
function Game:type(text) end

---Moves one axis of the gamepad in a slot from 1 to 8, by default the first: a stick's from -1 to 1 with y down, or a trigger's from 0 to 1. The gamepad is plugged in when it is first used.
---@param axis GamepadAxis
---@param value number
---@param slot? integer
function Game:set_axis(axis, value, slot) end

---Pulls out the gamepad in a slot, which releases all that it held.
---@param slot integer
function Game:unplug_gamepad(slot) end

---Gives the game's window the keyboard's focus, or takes that away, which releases all that is held.
---@param focused boolean
function Game:set_focused(focused) end

---Hides the game or shows it again, as if its window were minimised or its page's tab left.
---@param hidden boolean
function Game:set_hidden(hidden) end

---Gives the window another size, in pixels. The game sees it in the next frame.
---@param width integer
---@param height integer
function Game:resize(width, height) end

---Returns the colour of one pixel of the last frame, in pixels of the window counted from 0. It fails if there has been no frame yet.
---@param x integer
---@param y integer
---@return Color
function Game:pixel(x, y) end

---Saves the game, loads that into a second start of the same game, and runs both for the given time with this one's input. It fails with the first field in which they differ.
---@param seconds number
function Game:expect_same_after_load(seconds) end

---Starts the game anew as an online match, with all its machines on one virtual clock, and returns that match. A desync fails the test.
---@param options? DrivenMatchOptions
---@return Match
function Game:play_online(options) end

---Fails unless the last frame is like a reference PNG file in the game's folder, within the tolerance. A failure writes `NAME.actual.png` to the working folder, and `NAME.difference.png` too if the two have one size.
---@param path string
---@param tolerance? Tolerance
function Game:expect_screenshot(path, tolerance) end


---An online match in a test. Its machines count from 1, which is the host.
---@class Match
local Match = {}

---Returns the local side of one machine, with its devices and its screen. Machine 1 is the host, and each has the player of its own number. Advancing one advances all.
---@param number integer
---@return Game
function Match:machine(number) end

---Returns what `net.read(field, object)` would on one machine, which may rest on a guess at the others' input. It is an error if that machine has no game any more.
---@param number integer
---@param field? string
---@param object? string
---@return any
function Match:read(number, field, object) end

---Cuts a guest's machine off without a word, or gives it its network back. It is an error for the host's machine.
---@param number integer
---@param connected boolean
function Match:set_connected(number, connected) end

---Ends the match a moment from now, and runs until all connected machines have confirmed that same step. Their games can still be read.
function Match:finish() end

---One frame of an animation: an image or a tile, and how long it shows.
---@class AnimationFrame
---@field image? Image # The image that the frame shows. A frame for a cell must have none.
---@field duration? number # How long the frame shows. It is at least a millisecond. The default is `0.1`.
---@field tile? integer # One of the scene's tiles, to show in place of an image. A cell can show only these. The default is `0`.
---@field events? string[] # Names with each of which an animator calls the handlers of `on_frame_event` when it comes to this frame.
---@field slices? Slice[] # Named parts of this frame, such as hit boxes, which an animator's `slice` finds.

---The controls that drive an axis, which goes from -1 to 1.
---@class AxisBindings
---@field negative? string[] # The controls that push the axis towards -1.
---@field positive? string[] # The controls that push the axis towards 1.

---A picture behind a layer's tiles and sprites, with its top left corner at the layer's origin.
---@class Backdrop
---@field image? Image # The picture to show. With none, the layer has no backdrop.
---@field repeat_x? boolean # Whether the picture repeats without end to the left and the right. The default is `false`.
---@field repeat_y? boolean # Whether the picture repeats without end upward and downward. The default is `false`.

---The moments at which a piece of music may change to another.
---@class Beat
---@field tempo? number # The beats a minute of the piece that is playing, from 1 to 1,000. They are counted from its start. The default is `120`.
---@field every? integer # How many beats lie between two such moments, from 1 to 1,024: 1 for any beat, or 4 for the start of a bar of four. The default is `1`.

---A glow that spreads from the bright parts of a picture.
---@class BloomOptions
---@field radius? number # How far the glow spreads, from 0 to 256 pixels. The default is `8`.
---@field threshold? number # Pixels glow if their brightest channel is above this, from 0 to 1. The default is `0.6`.
---@field strength? number # How much of the glow is added to the picture, from 0 to 4. The default is `1`.

---What a button starts with. It also describes a button of a dialog, an item of a menu, or a choice of a conversation.
---@class ButtonOptions
---@field text? string # The text on the button. The default is `""`.
---@field on_click? fun() # Called when the player has clicked the button, or accepted it with a key or a gamepad.

---What a check box starts with.
---@class CheckBoxOptions
---@field text? string # The text beside the box. The default is `""`.
---@field checked? boolean # Whether the box is ticked at first. The default is `false`.
---@field on_change? fun(checked: boolean) # Called when the player has ticked the box, with true, or cleared it, with false.

---What a contact or a query has met: a sprite's collider, a rigid body's shape, a layer's tile, or else an obstacle.
---@class Collidee
---@field sprite? Sprite # The sprite whose collider or rigid body was met, or else none. If the sprite has been removed, the handle is good only for comparing.
---@field layer? Layer # The layer of the tile that was met, or none if it was no tile.
---@field cell Cell # The cell of the tile that was met. It has a meaning only if there is a `layer`.
---@field obstacle integer # The id that the obstacle was given, if one was met. An obstacle from a map has the id of its marker.
---@field group string # The collision group of what was met.
---@field body? RigidBody # The rigid body whose shape was met, or else none.
---@field name string # The name of the collider or the rigid shape that was met.

---The part of a sprite that meets other things. It is an upright box of `size`, or else a convex figure of up to 32 corners; giving both is an error. The figure is in pixels from the sprite's position, is mirrored when the sprite is flipped, and cannot be a polyline.
---@class Collider
---@field size? Extent # The width and the height of the box in pixels, each at least 1/16. Zero means the size that the sprite has when it gets the collider. The box stands on the sprite's position by the sprite's anchor. The default is `{ 0, 0 }`.
---@field offset? Point # How far the box or the figure is shifted from its place on the sprite, in pixels. It is mirrored when the sprite is flipped. The default is `{ 0, 0 }`.
---@field kind? ColliderKind # Whether the collider is stopped by things, carries them, or only reports them. The default is `"solid"`.
---@field group? string # The collision group that the collider is in. Two things meet only if each hits the other's group. The default is `"sprites"`.
---@field hits? string[] # The collision groups that the collider meets. An empty list means all. By default tiles and obstacles are in "tiles", and rigid shapes in "bodies".
---@field walks? boolean # Whether the collider walks, as what lives under gravity should. It then stands still on a slope, keeps its speed along one, and does not take off from one. The default is `false`.
---@field bounce? number # How much of the sprite's speed into a surface comes back out, from 0 to 1. The default is `0`.
---@field rect? Rect # Makes the figure this upright rectangle, in pixels.
---@field corner_radius? number # The radius of the four corners of `rect`, in pixels. The default is `0`, which leaves them sharp.
---@field capsule? Point[] # Makes the figure a bar with round ends: all that is within `radius` of the line between these two points, in pixels.
---@field radius? number # Makes the figure a circle of this radius, in pixels. With `capsule`, it is the radius of the two ends instead.
---@field center? Point # The centre of the circle that `radius` makes, in pixels. The default is `{ 0, 0 }`.
---@field ellipse? Rect # Makes the figure the upright ellipse that fits into this rectangle, in pixels. Collisions treat it as a polygon of 24 corners.
---@field polygon? Point[] # Makes the figure a closed outline with these corners in order, in pixels. It may be concave, except in a collider.
---@field polyline? Point[] # Makes the figure an open chain of straight lines through these points, in pixels. It has no inside.
---@field name? string # The name that tells a sprite's colliders apart, and that contacts report. All but one of a sprite's colliders must be triggers. The default is `""`.
---@field turns? boolean # Whether the collider follows the sprite's rotation. The default is `false`.
---@field scales? boolean # Whether the collider follows the sprite's scale. A radius grows by the smaller of the two factors. The default is `false`.
---@field step_height? number # The highest ledge that a collider which `walks` steps up, in pixels. With none, it is a quarter of the collider's height, and 4 at most.
---@field mass? number # The mass with which the collider pushes rigid bodies, in kilograms. With none, it is 1 for each square of 32 by 32 pixels of its bounds.

---A part of a tile that things can hit.
---@class CollisionShape
---@field shape? Shape # The outline of the part, in pixels of the tile's image from its top left corner.
---@field type? string # The part's type, which Tiled calls its class. `solid`, `one_way` or `trigger` overrides the tile's own kind. The default is `""`.
---@field properties? table # The part's custom properties. The text `collision_group` overrides the tile's collision group.

---One entry of a palette swap, which replaces one colour with another.
---@class ColorSwap
---@field from? Color # The colour to replace. Pixels must have exactly this colour, whatever their opacity. The default is `"#000000"`.
---@field to? Color # The colour that those pixels become. They keep their opacity. The default is `"#000000"`.

---Describes one component of a prefab, or one to add to an object.
---@class ComponentDefinition
---@field type? string # The type of the component: "script", "factory", or one that C++ has registered. The default is `""`.
---@field id? string # The component's id, which must be unique in its object. If it is empty, the id is the name of the type. The default is `""`.
---@field settings? table # What the component is made with: `path` for a script, `prefab` for a factory, or what a type from C++ reads.

---A collision, as one of the two things in it sees it. That one is told of the contact, and `other` is what it has met.
---@class Contact
---@field sprite? Sprite # The sprite that is told of the contact, or none for a rigid body that has no sprite.
---@field other Collidee # What the sprite or the body has met.
---@field normal Point # The normal of the surface that was met, which has a length of 1 and points at the one that is told: (0, -1) on a floor. It is zero if the two pass through each other.
---@field body? RigidBody # The rigid body that is told of the contact, or none if a collider is told.
---@field name string # The name of the collider or the rigid shape of the one that is told.
---@field point Point # Where the two touch, in pixels of the world.
---@field speed number # How fast the two were closing, in pixels a second. It is zero if they pass through each other.
---@field impulse number # The push along the normal in this step, in kilograms times pixels a second. It is zero unless a dynamic rigid body takes part.

---One thing that is said in a conversation.
---@class ConversationLine
---@field text? string # What is said, which is revealed bit by bit. The default is `""`.
---@field speaker? string # The name that is shown above the text. Empty for none. The default is `""`.
---@field portrait? Image # The picture that is shown beside the text, if there is one.

---What is said in a conversation, and what happens as it goes on.
---@class ConversationOptions
---@field lines? ConversationLine[] # The lines in the order in which they are shown, of which there are 1 to 10,000.
---@field choices? ButtonOptions[] # Buttons that appear once the last line has been shown. Choosing one ends the conversation.
---@field markup? boolean # Whether tags in the texts of the lines are read as markup. See the page on text. The default is `false`.
---@field reveal? RevealOptions # How fast each line appears, and whether by characters or by words.
---@field actions? string[] # The names of actions whose keys and buttons also make the conversation go on, such as the one that has started it.
---@field on_line? fun(index: integer) # Called as each line begins, with its index.
---@field on_event? fun(name: string) # Called when the text has been revealed up to an `[event=name]`, with the name.
---@field on_end? fun() # Called after the conversation has been removed, and before the function of the choice that was made.

---How fast the members of a crowd go, and the distances that they keep.
---@class CrowdOptions
---@field speed? number # The speed of a member whose pace is 1, in pixels a second. The default is `60`.
---@field distance? number # Members come no closer to the goal than this, in pixels between centres. The default is `0`.
---@field spacing? number # The gap that members keep between their colliders, in pixels. The default is `0`.
---@field braking? number # How fast a member slows after a blow, in pixels a second squared. One that is given more than twice its speed, and more than 60 pixels a second, slows by this before it is steered again. The default is `1200`.

---How a custom widget is drawn and steered. With any of `on_click`, `on_drag` and `on_command`, it takes the pointer and the focus. Points are in pixels of the screen, from the widget's top left corner.
---@class CustomWidgetOptions
---@field content_size? Extent # The room that the widget asks of the layout, in pixels of the screen. The default is `{ 0, 0 }`.
---@field on_draw? fun(canvas: Canvas, state: WidgetState) # Called to draw the widget, with a canvas and the widget's state. The canvas is clipped to the widget, and has its origin at the top left corner. Adding, removing or reordering widgets here is an error.
---@field on_click? fun(x: number, y: number) # Called when the player has clicked the widget, with the point from its top left corner. Without `on_command`, the accepting key is a click in its middle.
---@field on_drag? fun(x: number, y: number) # Called when the widget is pressed, and whenever the pointer moves until it is released, with the point from its top left corner.
---@field on_command? (fun(command: UiCommand): boolean|nil) # Called when a key or a gamepad steers the widget, with the command. It gives true if it had a use for that. Otherwise an arrow moves the focus on.

---What a dialog starts with.
---@class DialogOptions
---@field title? string # The heading at the top of the dialog. Empty for none. The default is `""`.
---@field text? string # The message below the heading. Empty for none. The default is `""`.
---@field buttons? ButtonOptions[] # The buttons, in a row at the bottom. Each calls its function, and then removes the dialog.
---@field cancellable? boolean # Whether Escape and a gamepad's east button call `on_cancel`, and then remove the dialog. The default is `true`.
---@field on_cancel? fun() # Called when the player cancels the dialog, just before it is removed.

---A description of one of the player's displays.
---@class DisplayInfo
---@field name string # What the system calls the display. It may be empty.
---@field size Size # The size of the display in the desktop's units, as a window's size is.
---@field scale number # How many pixels the display has for each of the desktop's units. It is 2 on a typical HiDPI screen.
---@field refresh_rate number # How often the display refreshes, in hertz. It is zero if that is not known.

---The place and the look that every kind of drawing starts with.
---@class DrawingOptions
---@field position? Point # Where the drawing's own point (0, 0) lies, in the pixels of the layer, view or composite that holds it. The default is `{ 0, 0 }`.
---@field pin? Point # For a drawing directly on a view, the point from which `position` counts, in fractions of the view: (1, 1) is its bottom right corner at any size. The default is `{ 0, 0 }`.
---@field attached_to? Sprite # For a drawing in a layer, a sprite that it follows: `position` then counts from where the sprite is drawn. The drawing is removed with the sprite; an emitter stops, and goes with its last particle.
---@field scale? Point # The factors by which the drawing is stretched about its position, along its own x and y. The default is `{ 1, 1 }`.
---@field rotation? number # The drawing's clockwise rotation about its position. In degrees. The default is `0`.
---@field z_order? integer # The order of drawing: higher ones cover lower ones, and among equals the one added later covers. Below zero, the drawing is behind its layer's tiles and sprites. The default is `0`.
---@field opacity? number # How opaque the drawing is, from 0 for invisible to 1. The default is `1`.
---@field blend_mode? BlendMode # How the drawing's colours combine with what is behind it. The default is `"normal"`.
---@field visible? boolean # Whether the drawing is shown. The default is `true`.
---@field real_time? boolean # Whether the drawing, with all that it holds, ignores the pause and the time scale, as a menu should. The default is `false`.

---The machines and the network of an online match in a test.
---@class DrivenMatchOptions
---@field players? integer # How many machines have a player, from 2 to 8. The default is `2`.
---@field spectators? integer # How many more machines only watch, up to 16. They come after those of the players. The default is `0`.
---@field faults? string # Delays and loses what every machine sends. It is written as for `--net-faults`, such as "delay=100,jitter=20,loss=5". The same options always give the same run. The default is `""`.

---What a drop-down starts with.
---@class DropDownOptions
---@field choices? string[] # The texts of the choices in its menu, of which there are 1 to 1,000.
---@field selected? integer # The index of the choice that is selected at first. The default is `1`.
---@field on_change? fun(index: integer) # Called when the player has selected another choice, with its index.

---A shadow: a copy of the picture's shape behind it, in one colour.
---@class DropShadowOptions
---@field color? Color # The colour of the shadow. Its alpha says how dark the shadow is. The default is `"#80000000"`.
---@field offset? Point # How far the shadow is shifted from the picture, up to 256 pixels either way on each axis. The default is `{ 2, 2 }`.
---@field blur? number # The radius by which the shadow is blurred, from 0 for a hard edge to 256 pixels. The default is `0`.

---How a group of voices gets quieter while another group plays, as music does for speech.
---@class Ducking
---@field under? string # The name of the group to make way for. Empty turns ducking off. The default is `""`.
---@field gain? number # What this group's gain is multiplied by while any voice of the other group plays, from 0 to 1. The default is `0.3`.
---@field attack? number # How long the gain takes to go down once the other group plays. In seconds. The default is `0.1`.
---@field release? number # How long the gain takes to come back once the other group has stopped. In seconds. The default is `0.5`.

---An outline, as obstacles and queries take it. It is one of `rect`, `radius`, `capsule`, `ellipse`, `polygon` and `polyline`, and keys of two kinds are an error. Whatever takes a figure says where its coordinates are measured from.
---@class Figure
---@field rect? Rect # Makes the figure this upright rectangle, in pixels.
---@field corner_radius? number # The radius of the four corners of `rect`, in pixels. The default is `0`, which leaves them sharp.
---@field capsule? Point[] # Makes the figure a bar with round ends: all that is within `radius` of the line between these two points, in pixels.
---@field radius? number # Makes the figure a circle of this radius, in pixels. With `capsule`, it is the radius of the two ends instead.
---@field center? Point # The centre of the circle that `radius` makes, in pixels. The default is `{ 0, 0 }`.
---@field ellipse? Rect # Makes the figure the upright ellipse that fits into this rectangle, in pixels. Collisions treat it as a polygon of 24 corners.
---@field polygon? Point[] # Makes the figure a closed outline with these corners in order, in pixels. It may be concave, except in a collider.
---@field polyline? Point[] # Makes the figure an open chain of straight lines through these points, in pixels. It has no inside.

---What is done to the picture of a sprite, a layer, a view or a group, on both renderers. The order is palette, saturation, hue, colour matrix, flash, outline, drop shadow, blur, bloom and mask. Lengths are in the own pixels of what is filtered, so they grow with a zoom.
---@class Filters
---@field palette? ColorSwap[] # Up to 256 colours to replace with others. The first swap that fits a pixel counts.
---@field saturation? number # How strong the colours are: 0 gives grey, 1 changes nothing, and more gives stronger colours, up to 1000. The default is `1`.
---@field hue? number # The angle by which colours turn around the colour wheel: by 120 degrees, red becomes green. The default is `0`.
---@field color_matrix? number[] # Either no numbers or 20: four rows of five, for the new red, green, blue and alpha. Each row has the factors of the old four, which go from 0 to 1, and then a number to add. What is transparent stays so.
---@field flash? Color # A colour that covers those of the picture by as much as its alpha says, and keeps the picture's shape. The default is `"#00000000"`.
---@field outline? OutlineOptions # A line around all that is not transparent, or none.
---@field drop_shadow? DropShadowOptions # A shadow behind the picture, or none.
---@field blur? number # The radius by which the picture is blurred, from 0 for no blur to 256 pixels. The default is `0`.
---@field bloom? BloomOptions # A glow that spreads from the bright parts of the picture, or none.
---@field mask? MaskOptions # A figure or an image outside which the picture is hidden, or none.

---How an image is mirrored. The diagonal flip goes first, as in Tiled.
---@class Flip
---@field horizontal? boolean # Whether left and right are swapped. The default is `false`.
---@field vertical? boolean # Whether top and bottom are swapped. The default is `false`.
---@field diagonal? boolean # Whether rows and columns are swapped. With one of the other two flips, this makes a quarter turn. The default is `false`.

---How a receiver on the focus stack treats those below it.
---@class FocusOptions
---@field modal? boolean # Whether the receiver keeps all actions from the receivers below it and from polling, even those that it does not consume. The default is `false`.

---How a camera trails the sprite that it follows.
---@class FollowOptions
---@field smoothing? number # The rate at which the camera closes the remaining distance, per second, from 0 to 1000. Zero locks it to the target. The default is `8`.
---@field dead_zone? Rect # The rectangle in which the target moves without moving the camera, in pixels of the screen from the centre of the view. The default is `{ 0, 0, 0, 0 }`.
---@field offset? Point # The offset from the target to the point at which the camera aims, in pixels of the world. The default is `{ 0, 0 }`.

---What counts as a tap and as a swipe. Distances are in the desktop's units, so that they do not change with a game's logical size. A value that is exactly at a limit counts.
---@class GestureLimits
---@field longest_tap? number # The longest time that the finger of a tap may be down. In seconds. The default is `0.3`.
---@field farthest_tap? number # The farthest that the finger of a tap may stray from where it landed, in the desktop's units. The default is `20`.
---@field shortest_swipe? number # The least distance from the start of a swipe to its end, in the desktop's units. The default is `30`.
---@field slowest_swipe? number # The least mean speed of a swipe, in the desktop's units a second. The default is `200`.

---A gradient to fill or stroke a shape with. It is radial if `radius` is above zero, and otherwise linear. Beyond its ends, it keeps their colours.
---@class GradientPaint
---@field colors? Color[]|GradientStop[] # The gradient's colours: a list of evenly spaced ones, or a list of stops in order. By default it is white all along.
---@field from? Point # The point at which a linear gradient begins, in the shape's own pixels. The default is `{ 0, 0 }`.
---@field to? Point # The point at which a linear gradient ends, in the shape's own pixels. The default is `{ 0, 0 }`.
---@field center? Point # The centre of a radial gradient, in the shape's own pixels. The default is `{ 0, 0 }`.
---@field radius? number # The distance from `center` at which a radial gradient ends, in the shape's own pixels. The default is `0`.

---What a grid box starts with.
---@class GridBoxOptions
---@field items? GridItem[] # One item for each cell, row by row. There may be 200,000.
---@field columns? integer # How many cells there are in a row, from 1 to 1,000. The default is `4`.
---@field rows? integer # How many rows show at once, up to 1,000, unless the widget's size says otherwise. Zero shows all. The default is `0`.
---@field cell_size? number # The side of a cell, from 0.5 to 100 ems. An em is the size of the theme's text. The default is `3`.
---@field on_select? fun(index: integer) # Called when the player has selected a cell, with its index.
---@field on_activate? fun(index: integer) # Called when the player accepts the selected cell, as with Enter, or clicks it a second time, with its index.

---What one cell of a grid box shows. With neither a picture nor a text it is an empty cell, which cannot be dragged.
---@class GridItem
---@field image? Image # The picture in the cell, which is fitted into it and keeps its shape.
---@field text? string # A short text in the corner of the picture, such as a count. Without a picture, it is in the middle of the cell. The default is `""`.
---@field tooltip? string # The text that is shown once the player has pointed at the cell for a moment. If it is empty, the grid's own tooltip is shown. The default is `""`.

---The shape, the size and the place of a layer's cells. Each side of a cell is from 1 to 16,384 pixels, or from 2 on a staggered or hexagonal grid.
---@class GridOptions
---@field projection? Projection # The shape and the arrangement of the cells. The default is `"orthogonal"`.
---@field cell_size? Size # The width and the height of a cell, in pixels. The default is `{ 16, 16 }`.
---@field stagger_columns? boolean # Whether columns are shifted down, which gives hexagons flat tops. Otherwise rows are shifted right, which gives them pointed tops. The default is `false`.
---@field stagger_even? boolean # Whether the even lines are shifted, instead of the odd ones. The default is `false`.
---@field side? integer # For a hexagonal grid: the length of a hexagon's two edges that run along the stagger's axis, in pixels, from 0 to the cell's size along it. The default is `0`.
---@field skew? Size # For an oblique grid: each row is `width` pixels further right than the one above, and each column `height` pixels lower than the one to its left. Either may be negative. A skew that folds the cells flat is an error. The default is `{ 0, 0 }`.
---@field offset? Point # How far all cells are moved from the layer's origin, in pixels. The default is `{ 0, 0 }`.

---How a group is drawn as one picture, once all that it holds has been drawn.
---@class GroupOptions
---@field tint? Color # A colour that multiplies those of the group. Its alpha is the opacity. The default is `"#ffffff"`.
---@field shader? Shader # A shader that runs on the group's picture, over all of the clip that the group began with, or none.
---@field filters? Filters # The filters on the group's picture. They come before the shader, and are in the coordinates that the group began with.

---What an image box starts with.
---@class ImageBoxOptions
---@field image? Image # The picture to show. With none, the box shows nothing.
---@field tint? Color # The colour that the picture is multiplied by. White leaves it as it is. The default is `"#ffffff"`.
---@field sampling? Sampling # How the picture's pixels are read when it is drawn at another size. The default is `"nearest"`.
---@field on_click? fun() # Called when the player has clicked or accepted the picture. With this function, the box is a button.

---What an image drawing shows, and at what size.
---@class ImageOptions
---@field image? Image # The image to show. With none, nothing is drawn.
---@field size? Extent # The size at which the image is drawn, in the drawing's own pixels. Zero means the image's own size. If only one side is zero, that side follows from the image's proportions. The default is `{ 0, 0 }`.
---@field fit? ImageFit # How the image fills `size`. The default is `"stretch"`.
---@field borders? Insets # The widths of the borders that keep their size when `fit` is `nine_slice`, in pixels of the image. They must fit inside it. The default is `{ 0, 0, 0, 0 }`.
---@field anchor? Point # The point of the picture that stands on the drawing's position, from (0, 0) at its top left to (1, 1) at its bottom right. The default is `{ 0, 0 }`.
---@field tint? Color # A colour that multiplies those of the image. White changes nothing. The default is `"#ffffff"`.
---@field sampling? Sampling # How the image's colours are picked when it is scaled or turned. The default is `"nearest"`.

---Where and how an image is drawn.
---@class ImagePlacement
---@field position? Point # Where the image's anchor lands, in the canvas's current coordinates. The default is `{ 0, 0 }`.
---@field anchor? Point # The point of the image that lands on `position` and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right. The default is `{ 0, 0 }`.
---@field scale? Point # The factors by which the image is stretched about its anchor, along its width and its height. The default is `{ 1, 1 }`.
---@field rotation? number # The image's clockwise rotation about its anchor. In degrees. The default is `0`.
---@field flip? Flip # How the image is mirrored. It stays where it stands.
---@field tint? Color # A colour that multiplies those of the image. Its alpha is the opacity. The default is `"#ffffff"`.
---@field sampling? Sampling # How the image's colours are picked when it is scaled or turned. The default is `"nearest"`.

---What a new joint ties together, and how. Its anchors are taken where the bodies are when it is added.
---@class JointOptions
---@field kind? JointKind # The way in which the bodies are tied together. The default is `"hinge"`.
---@field first? RigidBody # The first of the two bodies. To hang something from the level, give the level's body. A `drag` joint needs none.
---@field second? RigidBody # The second of the two bodies, which must be another one of the same scene.
---@field anchor? Point # The point at which the bodies are joined, in pixels of the world. For a rod or a rope, it is the end on the first body. The default is `{ 0, 0 }`.
---@field second_anchor? Point # For a rod or a rope, the end on the second body, in pixels of the world. The default is `{ 0, 0 }`.
---@field axis? Point # The direction in the world along which a slider or a wheel slides. It may have any length but zero. The default is `{ 0, 1 }`.
---@field limits? number|number[] # The lowest and the highest that the joint may reach from where it starts, as `{ low, high }`: in degrees for a hinge, and in pixels along the axis for a slider or a wheel. One number stands for both. With none it is free, but a wheel that has no spring does not slide.
---@field motor_speed? number # The speed that the motor aims for: in degrees a second for a hinge or a wheel, and in pixels a second for a slider. The default is `0`.
---@field motor_strength? number # The greatest torque of the motor of a hinge or a wheel, or the greatest force of that of a slider. At zero there is no motor. For `drag` it is the greatest force, and zero picks one by the body's mass. The default is `0`.
---@field frequency? number # Above zero, this makes a wheel, a weld or a rod springy, with so many swings in a second, up to 1000. For `drag` it says how briskly the joint pulls, and zero means 5. The default is `0`.
---@field damping? number # How quickly the swings of a spring die away. At 0 they go on, and at 1 it does not overshoot. The default is `0.7`.
---@field break_force? number # The joint breaks in a step in which its force is greater than this, in kilograms times pixels a second squared. With none, no force breaks it.
---@field break_torque? number # The joint breaks in a step in which its torque is greater than this, either way. With none, no torque breaks it.
---@field collides? boolean # Whether the two bodies still collide with each other. If it is left out, they do on a rod or a rope, and if one of them is the level's body.

---What a label starts with.
---@class LabelOptions
---@field text? string # The text that the label shows, in UTF-8. The default is `""`.
---@field scale? number # The factor on the size of the theme's text, from 0.1 to 10. The default is `1`.
---@field align? TextAlign # Where the lines lie within the label's width. The default is `"start"`.
---@field color? Color # The colour of the text. With none, it is the theme's.
---@field markup? boolean # Whether tags in the text, such as `[b]` and `[link]`, are read as markup. See the page on text. The default is `false`.
---@field on_link? fun(target: string) # Called when a `[link]` has been clicked, or chosen with the arrows and accepted, with the link's target.
---@field shrink? boolean # Whether the text is made smaller until it fits, if the widget has been given a height. The default is `false`.

---A language that a game can be shown in.
---@class Language
---@field code? string # The code that identifies the language, such as "ja" or "pt-BR". It must not be empty. The default is `""`.
---@field name? string # What the language's speakers call it, for a list of languages. Empty stands for its code. The default is `""`.
---@field file? string # The path of the language's gettext catalogue, a `.po` file. The language that the game is written in needs none. The default is `""`.
---@field font? Font # A font that has the language's characters, which widgets try before the theme's. With none, they use the theme's alone.
---@field right_to_left? boolean # Whether the language runs from right to left, which mirrors the widgets. With none, it is true for Arabic, Hebrew, Persian, Urdu and the like.

---What a new layer starts with.
---@class LayerOptions
---@field name? string # The name by which the scene finds the layer. It need not be unique. The default is `""`.
---@field grid? GridOptions # The shape and the size of the layer's cells. By default they are squares of 16 pixels.
---@field z_order? integer # The order of drawing: higher layers cover lower ones, and among equals the one added later covers. The default is `0`.
---@field origin? Point # Where the layer's own point (0, 0) lies, in pixels of the world. Its cells and sprites count from there. The default is `{ 0, 0 }`.
---@field parallax? Point # How fast the layer scrolls with the camera on each axis: 1 as the world does, and 0 not at all. The default is `{ 1, 1 }`.
---@field opacity? number # How opaque the layer is, from 0 for invisible to 1. The default is `1`.
---@field tint? Color # A colour that multiplies those of the layer's tiles and sprites. White changes nothing. The default is `"#ffffff"`.
---@field blend_mode? BlendMode # How the layer's colours combine with what is behind them. The default is `"normal"`.
---@field shader? Shader # A shader that runs over the whole view, on the picture of this layer alone, or none.
---@field ambient_light? Color # A colour that makes the layer a map of light, by which all layers below it are multiplied. The map is this colour, and over that what the layer holds, such as lights. With none, it is an ordinary layer.
---@field visible? boolean # Whether the layer is shown. The default is `true`.
---@field wrapping? Wrapping # After how many columns and rows the layer repeats. Zero means never. On a staggered or hexagonal grid, the count along the stagger must be even. The default is `{ 0, 0 }`.
---@field render_order? RenderOrder # Which of two overlapping tiles is on top, on an orthogonal or oblique grid. The default is `"right_down"`.
---@field sorting? Sorting # The order of drawing among tiles and sprites that have the same z-order. The default is `"none"`.
---@field show_grid_lines? boolean # Whether outlines of the layer's used cells are drawn over the scene. The default is `false`.
---@field show_collision_boxes? boolean # Whether outlines of the collision shapes of the layer's tiles are drawn over the scene. The default is `false`.
---@field collides? boolean # Whether the layer's tiles are in the way of colliders, visible or not. With parallax they never are. The default is `true`.
---@field backdrop? Backdrop # A picture behind the layer's tiles and sprites.
---@field type? string # The layer's type, which Tiled calls its class. It is for the game's own use. The default is `""`.
---@field properties? table # The layer's custom properties, for the game's own use.
---@field filters? Filters # The filters on the picture of this layer alone. Their lengths are in pixels of the layer.

---The reach, the colour and the shadows of a light.
---@class LightOptions
---@field radius? number # The distance at which the light has faded to nothing, in the drawing's own pixels. The default is `100`.
---@field color? Color # The colour of the light at its centre. The default is `"#ffffff"`.
---@field flicker? number # How much of its radius the light may lose for a moment, from 0 for a steady light to 1. The default is `0`.
---@field cone? number # How wide the light shines, from 0 to 360 degrees. The middle of the cone points to the right, and turns with the drawing. The default is `360`.
---@field shadows? LightShadowOptions # The shadows that the light casts, or none for no shadows. Only a light in a layer casts them.
---@field height? number # How far above the scene the light hangs, in pixels of the world, from 1 on. A lower one brings out normal maps more. The default is `32`.

---What casts a light's shadows, and how they look.
---@class LightShadowOptions
---@field groups? string[] # The collision groups whose tiles, obstacles and colliders cast shadows. With an empty list, all that are solid do.
---@field softness? number # The radius of the light's source, from 0 to 256 pixels of the world. At zero the shadows are hard, and soft ones cost more. The default is `0`.
---@field depth? number # How far the light goes into what it falls on, so that the faces of walls are lit. It is from 0 to 256 pixels of the world. The default is `0`.

---What a list box starts with.
---@class ListBoxOptions
---@field items? string[] # The texts of the list's lines, of which there may be 200,000.
---@field selected? integer # The index of the item that is selected at first, or none.
---@field rows? integer # How many items show at once, from 1 to 1,000, unless the widget's size says otherwise. The default is `6`.
---@field on_select? fun(index: integer) # Called when the player has selected another item, with its index.
---@field on_activate? fun(index: integer) # Called when the player accepts the selected item, as with Enter, or clicks it again, with its index.

---A description of one file that is loaded in memory.
---@class LoadedResource
---@field file string # The path of the file on disk, which differs between machines.
---@field kind string # What the file was loaded as, such as "sound" or "music". One file may be loaded as several kinds.
---@field bytes integer # How much memory the loaded file takes, in bytes.
---@field in_use boolean # Whether anything still refers to the loaded file. If not, `release_unused` would free it.

---A named place or area in a scene, such as a spawn point. Tiled calls it an object.
---@class Marker
---@field id integer # The number by which the scene finds the marker. In a map, it is the id of the object.
---@field name string # The name by which the scene finds the marker. It may be empty, and need not be unique.
---@field type string # The marker's type, which Tiled calls its class.
---@field position Point # The point that Tiled gives as the object's position, and that it turns about, in pixels of the world.
---@field size Extent # The width and the height in pixels, as Tiled gives them, before any projection.
---@field rotation number # The marker's clockwise rotation about its position. In degrees.
---@field shape Shape # The marker's outline in pixels of the world, already moved, turned and projected.
---@field visible boolean # Whether the object is set to be visible in its map.
---@field properties table # The marker's custom properties.
---@field layer? Layer # The layer that the marker came from, or none.
---@field tile integer # The tile of a tile object. Any other marker has the empty tile.
---@field sprite? Sprite # The sprite that shows a tile object, or none for any other marker.
---@field text string # The text of a text object. It is empty for any other marker.
---@field text_block? TextBlock # The drawing that shows a text object, or none for any other marker.

---What a marker that is added in code has. A marker is a named place or area in a scene, such as a spawn point.
---@class MarkerOptions
---@field id? integer # The number by which the scene finds the marker. In a map, it is the id of the object. The default is `0`.
---@field name? string # The name by which the scene finds the marker. It may be empty, and need not be unique. The default is `""`.
---@field type? string # The marker's type, which Tiled calls its class. The default is `""`.
---@field position? Point # The point that Tiled gives as the object's position, and that it turns about, in pixels of the world. The default is `{ 0, 0 }`.
---@field size? Extent # The width and the height in pixels, as Tiled gives them, before any projection. The default is `{ 0, 0 }`.
---@field rotation? number # The marker's clockwise rotation about its position. In degrees. The default is `0`.
---@field shape? Shape # The marker's outline in pixels of the world, already moved, turned and projected.
---@field visible? boolean # Whether the object is set to be visible in its map. The default is `true`.
---@field properties? table # The marker's custom properties.
---@field layer? Layer # The layer that the marker came from, or none.
---@field tile? integer # The tile of a tile object. Any other marker has the empty tile. The default is `0`.
---@field sprite? Sprite # The sprite that shows a tile object, or none for any other marker.
---@field text? string # The text of a text object. It is empty for any other marker. The default is `""`.
---@field text_block? TextBlock # The drawing that shows a text object, or none for any other marker.

---A mask: only what lies under its figure or its image shows, as far as that is opaque. The figure is in the coordinates of what is filtered. A mask with neither is an error.
---@class MaskOptions
---@field rect? Rect # Makes the figure this upright rectangle, in pixels.
---@field corner_radius? number # The radius of the four corners of `rect`, in pixels. The default is `0`, which leaves them sharp.
---@field capsule? Point[] # Makes the figure a bar with round ends: all that is within `radius` of the line between these two points, in pixels.
---@field radius? number # Makes the figure a circle of this radius, in pixels. With `capsule`, it is the radius of the two ends instead.
---@field center? Point # The centre of the circle that `radius` makes, in pixels. The default is `{ 0, 0 }`.
---@field ellipse? Rect # Makes the figure the upright ellipse that fits into this rectangle, in pixels. Collisions treat it as a polygon of 24 corners.
---@field polygon? Point[] # Makes the figure a closed outline with these corners in order, in pixels. It may be concave, except in a collider.
---@field polyline? Point[] # Makes the figure an open chain of straight lines through these points, in pixels. It has no inside.
---@field image? Image # An image under whose opaque parts the picture shows, or none.
---@field area? Rect # The rectangle that the mask's image is stretched over, in the coordinates of what is filtered. With no size, the image keeps its own. The default is `{ 0, 0, 0, 0 }`.
---@field sampling? Sampling # How the pixels of the mask's image are picked when it is stretched. The default is `"nearest"`.
---@field inverted? boolean # Whether the mask cuts a hole instead, so that only what lies outside it shows. The default is `false`.

---How to host an online match, or to join one.
---@class MatchOptions
---@field address? string # Where the match is: `[ADDRESS:]PORT` for a direct connection, or a relay's `ws://ADDRESS:PORT`. A guest must give both the address and the port. A page needs a relay. The default is `""`.
---@field code? string # The code of the room, which a guest must give. A host that gives none gets a random one. Letter case does not matter. The default is `""`.
---@field name? string # This player's name, of which the others see up to 32 characters. The default is `""`.
---@field players? integer # For a host: the number of seats, from 2 to 8. Zero takes the setting `players`, or at least 2. The default is `0`.
---@field save? string # For a host: the name of one of its saves, of up to 4 MiB, which the shared game then finds on every machine. Empty for none. The default is `""`.
---@field spectate? boolean # For a guest: whether it only watches, and takes no seat. The default is `false`.
---@field faults? string # Delays and loses what this machine sends, for testing. It is written as for `--net-faults`, such as "delay=100,jitter=20,loss=5", in milliseconds and per cent. Empty for none. The default is `""`.

---One seat of an online match.
---@class MatchPlayer
---@field name string # What the player in the seat has called themselves, in up to 32 characters.
---@field present boolean # Whether somebody is playing in the seat. It is false for a seat that is free, or whose player has dropped out.

---What this machine knows of its online match.
---@class MatchStatus
---@field state MatchState # Where this machine stands in the match.
---@field hosting boolean # Whether this machine is the host of the match.
---@field address string # The address that others need in order to join. That of a direct host may be only its port.
---@field code string # The code of the room, which others need in order to join.
---@field player? integer # The number of this machine's player, from 1. It is nil for a spectator, and before the machine has a seat.
---@field players MatchPlayer[] # The seats of the match, in the order of their players.
---@field spectators integer # How many machines watch without a seat.
---@field ping number # The time of a round trip to the host, or for the host to its farthest player. In seconds.
---@field reason string # Why the match has ended, as text for the player. It is empty until then.

---What a pop-up menu has, and where it opens.
---@class MenuOptions
---@field items? ButtonOptions[] # The items from the top down, of which there are 1 to 1,000. Each removes the menu, and then calls its function.
---@field beside? Rect # A rectangle in pixels of the screen, such as a button's bounds or the mouse's position. The menu opens below it, or above if there is no room. With none, the menu is placed as a dialog is.
---@field on_cancel? fun() # Called when the player has closed the menu with Escape, a gamepad's east button, or a click beside it.

---What `merge` takes from a save.
---@class MergeOptions
---@field parts? SavePart[] # The parts of the save to merge besides its table, which is always merged.
---@field overwrite? boolean # Whether the save replaces what the game has too. Otherwise what the game already has stays as it is, which includes its random state, its cameras and its gains. The default is `false`.

---Triangles that are drawn in order, with one draw call. An edge that two of them share has no gap and no overlap.
---@class Mesh
---@field vertices? Vertex[] # The corners of the triangles, up to 1,048,576.
---@field indices? integer[] # Three places in `vertices` for each triangle, counted from 1. Without them, each three vertices are a triangle.
---@field image? Image # The picture on the triangles. With none, they have only the colours of their vertices.
---@field sampling? Sampling # How the image's colours are picked where it is stretched or turned. The default is `"nearest"`.

---What one metric has observed in one of the profiler's windows of time.
---@class MetricFigures
---@field count integer # How many observations there were.
---@field elapsed_seconds number # The length of the window in seconds, which may differ from the profiler's interval. Divide a count by it for a rate.
---@field mean? number # The mean of the observed values, or none if `count` is zero.
---@field min? number # The least observed value, or none if `count` is zero.
---@field max? number # The greatest observed value, or none if `count` is zero.
---@field last? number # The most recent observed value, or none if `count` is zero.
---@field p50? number # The median of the samples, to within 1/64 of its value. It is nil if there are none, and for other kinds of metric.
---@field p95? number # The value that 95% of the samples do not exceed, to within 1/64 of it. It is nil if there are none, and for other kinds of metric.
---@field p99? number # The value that 99% of the samples do not exceed, to within 1/64 of it. It is nil if there are none, and for other kinds of metric.
---@field sum number # The total of all observed values.
---@field window_delta? number # How much a lifetime counter grew, or none for other kinds of metric. The first observation of a generation is only the baseline.

---Which modifier keys are held. The left and the right key of a pair both count.
---@class Modifiers
---@field shift boolean # Whether a Shift key is held.
---@field control boolean # Whether a Control key is held.
---@field alt boolean # Whether an Alt key is held.
---@field super boolean # Whether a Super key is held, which is the Windows or the Command key.

---What changes a sprite's velocity in each fixed step. The acceleration applies first, then the damping, and then the two limits.
---@class Motion
---@field acceleration? Point # A steady acceleration such as gravity, in pixels a second squared. The default is `{ 0, 0 }`.
---@field damping? number # The rate at which the sprite loses speed, per second. At 1, about 37% of its speed is left after a second, and at zero it loses none. The default is `0`.
---@field max_speed? number # The highest speed in any direction, in pixels a second. Unless it is set, there is no limit.
---@field max_fall_speed? number # The highest downward speed, in pixels a second. It leaves the sideways speed alone. Unless it is set, there is no limit.

---A movement of the mouse, a turn of its wheel, or a change of one button.
---@class MouseEvent
---@field position Point # Where the mouse is, in pixels of the screen.
---@field movement Point # How far the mouse has moved since the event before, in pixels of the screen.
---@field wheel Point # How many notches the wheel has turned. Positive y is away from the user.
---@field button? string # The button that changed, or none if no button did.
---@field down boolean # True if `button` was pressed, and false if it was released or there is none.
---@field modifiers Modifiers # The modifier keys that were held at that moment.

---One part of a piece of music, such as its drums, which plays in step with the piece.
---@class MusicLayer
---@field sound? Sound # The sound of the layer. It must have the sample rate and the channels of the piece.
---@field gain? number # The gain at which the layer starts, from 0 to 1. The default is `1`.

---A row of the options page, for one sound group or one action.
---@class OptionRow
---@field name? string # The name that the game knows the sound group or the action by. The default is `""`.
---@field text? string # What the player reads on the row. The default is `""`.

---What the options page offers besides its fixed rows.
---@class OptionsPageOptions
---@field sound_groups? OptionRow[] # The sound groups that each get a slider, below that of the whole volume.
---@field actions? OptionRow[] # The button actions that the player can rebind. With none, it is all of the game's buttons, under their own names.

---A line around all that is not transparent. Its corners are square, as in pixel art.
---@class OutlineOptions
---@field color? Color # The colour of the outline. The default is `"#000000"`.
---@field width? number # The width of the outline, from 0 to 256 pixels. On the display it is at most 64 pixels wide. The default is `1`.

---What the profiler's overlay shows, and how it looks.
---@class OverlayOptions
---@field bounds? Rect # The overlay's rectangle, in pixels of the screen from the view's top left corner. If it is empty, the overlay stands in that corner, and it and its text keep their size on the display whatever the logical size is. The default is `{ 0, 0, 0, 0 }`.
---@field z_order? integer # The overlay's place among the widgets. Higher ones cover lower ones. The default is `1000`.
---@field refresh_interval? number # The real time between two refreshes of the figures, from 10 ms to a minute. It has nothing to do with the length of the profiler's windows. In seconds. The default is `0.25`.
---@field show_unavailable_measurements? boolean # Whether measurements that have no figures get a row too, which says why. The default is `false`.
---@field show_header? boolean # Whether the overlay begins with `header_text`. The default is `true`.
---@field header_text? string # The title on the overlay's first line. The default is `"Profiler"`.
---@field show_snapshot_metadata? boolean # Whether a line gives the last window's length and generation, and says if it is truncated. The default is `true`.
---@field show_source_headers? boolean # Whether the rows of each source have a heading, with the source's name and the names of the columns. The default is `true`.
---@field graph_metric? string # The key of the metric whose mean and greatest value are drawn as a graph, for each window of the history. Empty for no graph. The default is `"cycle.cpu.ms"`.
---@field font? Font # The font of the overlay's text. With none, it is the default font.
---@field font_size? number # The size of the overlay's text, from 1 to 256 pixels. The default is `12`.
---@field text_color? Color # The colour of the ordinary rows. The default is `"#dde3ec"`.
---@field accent_color? Color # The colour of the headings and the graph. The default is `"#6cb8ff"`.
---@field background_color? Color # The colour behind the overlay's text, which may let the game show through. The default is `"#e60e1117"`.
---@field lines? (fun(): string[]) # A function that gives lines of the game's own to show. It is called at each refresh.
---@field measurements? string[] # The keys of the metrics to show. Without any, all are shown.
---@field hidden_sources? string[] # The names of the sources that the overlay leaves out.

---How an emitter's particles are born, move and look. A range is `{ low, high }`, or one number. Lengths are in the pixels of the layer, view or composite that holds the emitter.
---@class ParticleOptions
---@field capacity? integer # How many particles may live at once, up to 4,194,304. Memory is taken for them all, and while so many live no more are born. The default is `2000`.
---@field rate? number # How many particles are born in a second. At zero, only `burst` makes any. The default is `0`.
---@field seed? integer # The seed for the emitter's random numbers. With none, the emitter gets its own, which is the same in every run.
---@field spawn_shape? SpawnShape # The shape of the area in which particles are born, which is centred on the emitter's position. The default is `"rectangle"`.
---@field spawn_size? Extent # The width and the height of the area in which particles are born, in pixels. At zero, all are born on the emitter's position. The default is `{ 0, 0 }`.
---@field life? number|number[] # The range of how long a particle lives. It is at least a millisecond. The default is `{ 1, 1 }`.
---@field direction? number|number[] # The range of directions in which particles set off, to which the emitter's rotation is added. Zero is to the right, and -90 degrees is up. The default is `{ 0, 360 }`.
---@field speed? number|number[] # The range of speeds at which particles set off, in pixels a second. The default is `{ 50, 50 }`.
---@field gravity? Point # The acceleration of all particles, in pixels a second squared. The default is `{ 0, 0 }`.
---@field damping? number # The rate at which particles lose speed, per second. At zero they lose none. The default is `0`.
---@field image? Image # The picture of each particle. With none, it is a soft white disc.
---@field size? number|number[] # The range of a particle's width at birth, in pixels. The default is `{ 4, 4 }`.
---@field end_scale? number # The factor on a particle's width at its death. The width changes evenly over its life. The default is `1`.
---@field color? Color[]|GradientStop[] # The colours that multiply a particle's picture from its birth to its death: a list of evenly spaced ones, or a list of stops in order. By default it is white all along.
---@field spin? number|number[] # The range of angles by which a particle turns in each second. Turning particles start at any angle, and cost more to draw. In degrees. The default is `{ 0, 0 }`.

---How a layer searches for a way across its cells.
---@class PathOptions
---@field cost? (fun(column: integer, row: integer): number|nil) # A function that gives the cost of entering a cell: at least 1, or none if the cell is blocked. Without it, each cell costs 1. With it and no `walker`, nothing else blocks, not even walls and bounds.
---@field diagonals? boolean # Whether a path may take diagonal steps, which cost about 1.41 times as much. It never cuts the corner of a blocked cell. `find_route` always allows them. The default is `false`.
---@field max_cells? integer # The search gives up after looking at so many cells, which may be 16,777,216 at most. The default is `4194304`.
---@field walker? Walker # Who is to go the way. With none, it is a point that all groups block, unless there is a `cost`.

---How a search that was spread over steps has ended.
---@class PathResult
---@field cells Cell[] # The cells of the way, with both ends. The list is empty if there is no way, or if the search gave up.
---@field gave_up boolean # Whether the search stopped at `max_cells`, so that there may be a way all the same.

---A change in the distance between two fingers, as for zooming.
---@class Pinch
---@field phase TouchPhase # Whether the pinch has begun, changed, ended or been cancelled.
---@field center Point # The point half way between the two fingers, in pixels of the screen.
---@field scale number # The distance between the two fingers, divided by that of the event before. It is above 1 as they spread, and 1 when the pinch begins or ends.

---How a voice plays a sound.
---@class PlayOptions
---@field gain? number # The volume, as a factor on the samples, from 0 to 1. The default is `1`.
---@field pan? number # Where the voice is between the speakers, from -1 for left to 1 for right. Other values are clamped. The default is `0`.
---@field pitch? number # The factor on both the pitch and the speed, from 0.25 to 4. The default is `1`.
---@field loop? boolean # Whether the voice repeats: at `loop_end` it goes on from `loop_start`, with no gap. If both are zero, the loop is the one that the file's tags give, or else the whole sound. The default is `false`.
---@field loop_start? number # The time in the sound from which a loop repeats. What lies before it is an introduction. It must be at least 0.01 seconds before the loop's end. The default is `0`.
---@field start_at? number # The time in the sound at which the voice begins, from zero to the sound's duration. In seconds. The default is `0`.
---@field fade_in? number # How long the voice takes to rise from silence to its gain. Zero starts at that gain. In seconds. The default is `0`.
---@field group? string # The name of the group whose gain, pause and effects apply to the voice. Empty for none. The default is `""`.
---@field priority? integer # Decides which voices stay when there are too many: a voice never steals one of a higher priority, unless that is stopping. The default is `0`.
---@field loop_end? number # The time in the sound at which a loop goes back to its start. Zero stands for the sound's end. In seconds. The default is `0`.
---@field pitch_variation? number # How much higher or lower each voice's pitch may be, as a share from 0 to 0.5, so that a sound which repeats does not grow stale. It takes nothing from the game's random generator. The default is `0`.
---@field location? Point # Where the voice is, in pixels of the world. It is then quieter the farther it is from the listener, and comes from that side. With none, it sounds the same everywhere.
---@field range? number # How far from the listener a voice with a location falls silent, in pixels of the world, from 1 on. Within a quarter of that it has its full gain. The default is `800`.
---@field layers? MusicLayer[] # Up to seven more sounds that play in step with this one, each at a gain of its own.

---What game objects of one kind are made of.
---@class Prefab
---@field script? string # The path of a script that each object gets as its first component, with the id "script". Its file runs when the prefab is defined. Empty for none. The default is `""`.
---@field components? ComponentDefinition[] # The components that each object gets, in the order in which they run.
---@field properties? table # The properties that each object starts with, unless it is spawned with others of the same names.

---What a progress bar starts with.
---@class ProgressBarOptions
---@field value? number # How full the bar is at first, from 0 to 1. Other values are clamped. The default is `0`.
---@field color? Color # The colour of the filled part. With none, it is the theme's accent.

---What a prompt shows.
---@class PromptOptions
---@field action? string # The name of the action whose control is shown: a button, or a part of an axis or a vector, such as "move.up". The default is `""`.
---@field text? string # The text beside the key, such as "Talk". It may be empty. The default is `""`.
---@field player? integer # The player whose own control is shown, where several share a machine. With none, it is that of the device which anybody has used last.

---How a sprite grows and shrinks back in a pulse.
---@class PulseOptions
---@field scale? number # The factor on the sprite's scale at the peak of the pulse. The default is `1.2`.
---@field grow? number # How long the sprite takes to reach the peak. It is at least a millisecond. The default is `0.15`.
---@field shrink? number # How long the sprite takes to return to its own scale. It is at least a millisecond. The default is `0.15`.
---@field loop? boolean # Whether the pulse repeats until it is stopped. The default is `false`.
---@field easing? Easing # The curve that each half of the pulse follows. The default is `"in_out_sine"`.

---How a sprite follows another sprite.
---@class PursuitOptions
---@field speed? number # The follower's highest speed, in pixels a second. Unless it is set, the follower always keeps up.
---@field offset? Point # The offset from the target's position to the point that is followed, in pixels. The default is `{ 0, 0 }`.
---@field distance? number # The follower comes no closer than this to the point that it follows, in pixels. The default is `0`.

---Limits what a cast or a test for overlaps finds.
---@class QueryFilter
---@field groups? string[] # The collision groups to find. An empty list means all. A name that looks like a misspelling of one of the scene's groups is an error.
---@field ignored? Sprite # A sprite whose colliders and rigid body are never found, such as the one that is looking.
---@field triggers? boolean # Whether triggers are found too. The default is `false`.
---@field ignored_body? RigidBody # A rigid body whose shapes are never found.

---What a radio group starts with.
---@class RadioGroupOptions
---@field choices? string[] # The texts of the choices from the top down, of which there are 1 to 1,000.
---@field selected? integer # The index of the choice that is selected at first. The default is `1`.
---@field on_change? fun(index: integer) # Called when the player has selected another choice, with its index.

---The first thing that a cast ray or figure has hit.
---@class RayHit
---@field other Collidee # The collider, rigid shape, tile or obstacle that was hit.
---@field point Point # Where it was hit, in pixels of the world.
---@field normal Point # The direction in which the surface faces where it was hit, with a length of 1.
---@field fraction number # How far the cast came, from 0 at its start to 1 at its end.

---A cell that can be reached within a budget, and what that costs.
---@class Reach
---@field cell Cell # The cell that can be reached.
---@field cost number # The cost of the cheapest way to the cell.

---A description of the renderer that draws a surface's frames.
---@class RendererInfo
---@field renderer Renderer # Which renderer is in use. It is never `automatic`.
---@field name string # The name of the OpenGL driver, or of the instruction set that the CPU renderer uses.
---@field fallback_reason string # Why OpenGL is not used, if it was tried by default. Otherwise it is empty.

---How fast a block of text is revealed, as in a dialogue.
---@class RevealOptions
---@field by? RevealUnit # Whether the text appears by characters or by words. A character is a whole cluster, such as a letter with its accents. The default is `"character"`.
---@field per_second? number # How many characters or words appear in a second, from 0.001 on. The default is `30`.
---@field sentence_pause? number # The extra wait after a word that ends in a full stop, an exclamation mark or a question mark. In seconds. The default is `0.25`.
---@field clause_pause? number # The extra wait after a word that ends in a comma, a semicolon or a colon. In seconds. The default is `0.1`.

---What a new rigid body starts with.
---@class RigidBodyOptions
---@field kind? BodyKind # Whether the body is fixed, moves by its velocity alone, or is dynamic. The default is `"dynamic"`.
---@field position? Point # Where the body starts, in pixels of the world. Its shapes are measured from there. The default is `{ 0, 0 }`.
---@field rotation? number # The body's clockwise rotation at the start. In degrees. The default is `0`.
---@field shapes? RigidShape[] # The parts of the body, up to 65,535. A dynamic body needs at least one that has mass.
---@field velocity? Point # The body's velocity at the start, in pixels a second. The default is `{ 0, 0 }`.
---@field spin? number # The angle by which the body turns clockwise in each second, at the start. In degrees. The default is `0`.
---@field damping? number # The rate at which the body loses speed, per second. At zero it loses none. The default is `0`.
---@field spin_damping? number # The rate at which the body loses spin, per second. At zero it loses none. The default is `0`.
---@field gravity_scale? number # The factor on the scene's gravity for this body, from -1000 to 1000. At zero it floats. The default is `1`.
---@field fixed_rotation? boolean # Whether forces and collisions never turn the body. The default is `false`.
---@field bullet? boolean # Whether the body never passes through other dynamic bodies, however fast it is. No body passes through a fixed one. The default is `false`.
---@field properties? table # Data that the game keeps with the body, for its own use.

---A contact between two rigid bodies, as it is seen from outside both.
---@class RigidContact
---@field first RigidBody # The older of the two bodies. If it has been removed, the handle is good only for comparing.
---@field second RigidBody # The younger of the two bodies. If it has been removed, the handle is good only for comparing.
---@field point Point # Where the bodies touch, in pixels of the world. It is zero when the contact ends.
---@field normal Point # The direction from the first body to the second, with a length of 1. It is zero when the contact ends, and if they pass through each other.
---@field speed number # How fast the bodies were closing, in pixels a second. It is zero when the contact ends.
---@field impulse number # The push along the normal in this step, in kilograms times pixels a second. It is zero when the contact ends.
---@field first_part Collidee # The part of the first body that touches: its shape and its sprite, or for the level's body the tile or the obstacle.
---@field second_part Collidee # The part of the second body that touches: its shape and its sprite, or for the level's body the tile or the obstacle.

---One part of a rigid body: its outline, its material, and what it meets. The outline is a figure, in pixels from the body's position. A polyline has no mass, so it is for bodies that are not dynamic.
---@class RigidShape
---@field rect? Rect # Makes the figure this upright rectangle, in pixels.
---@field corner_radius? number # The radius of the four corners of `rect`, in pixels. The default is `0`, which leaves them sharp.
---@field capsule? Point[] # Makes the figure a bar with round ends: all that is within `radius` of the line between these two points, in pixels.
---@field radius? number # Makes the figure a circle of this radius, in pixels. With `capsule`, it is the radius of the two ends instead.
---@field center? Point # The centre of the circle that `radius` makes, in pixels. The default is `{ 0, 0 }`.
---@field ellipse? Rect # Makes the figure the upright ellipse that fits into this rectangle, in pixels. Collisions treat it as a polygon of 24 corners.
---@field polygon? Point[] # Makes the figure a closed outline with these corners in order, in pixels. It may be concave, except in a collider.
---@field polyline? Point[] # Makes the figure an open chain of straight lines through these points, in pixels. It has no inside.
---@field density? number # The shape's mass for its area, in kilograms for each square of 32 by 32 pixels. The default is `1`.
---@field friction? number # How much the shape resists sliding. Zero is as ice, and it is usually no more than 1. The default is `0.5`.
---@field bounce? number # How much of the speed into a surface comes back out, from 0 to 1. The default is `0`.
---@field trigger? boolean # Whether the shape stops nothing, and only reports contacts. The default is `false`.
---@field one_way? boolean # Whether the shape stops only what comes from above. The default is `false`.
---@field category? integer # The 16 bits that say which categories the shape is in. Besides their groups, two rigid shapes meet only if each one's `mask` has a bit of the other's `category`. The default is `1`.
---@field mask? integer # The 16 bits that say which categories of rigid shape this one meets. The default is `65535`.
---@field group? string # The collision group that the shape is in. As with colliders, two things meet only if each hits the other's group. The default is `"bodies"`.
---@field hits? string[] # The collision groups that the shape meets. An empty list means all.
---@field name? string # A name that contacts and queries report, to tell a body's shapes apart. The default is `""`.

---The points and the look of a rope or a trail.
---@class RopeOptions
---@field points? Point[] # Up to 65,536 points that the rope runs through, in the drawing's own coordinates. A trail must have none.
---@field style? RopeStyle # The rope's picture, width and colour.
---@field trail? number # Above zero, this makes the rope a trail: its points are where the drawing has been for this long, up to a minute. In seconds. The default is `0`.

---How a rope looks: a picture that is bent along points, with its left edge at the first point.
---@class RopeStyle
---@field image? Image # The picture along the rope. With none, the rope is a band of its colour.
---@field width? number # The rope's width at its first point, in pixels. The default is `8`.
---@field color? Color # A colour that multiplies the picture. Without a picture, it is the colour of the band. The default is `"#ffffff"`.
---@field end_scale? number # The factor on the width at the last point, from 0 to 1000. The width changes evenly along the rope. The default is `1`.
---@field end_opacity? number # The factor on the opacity at the last point, from 0 to 1. The opacity changes evenly along the rope. The default is `1`.
---@field tiled? boolean # Whether the picture keeps its proportions and repeats. Otherwise it is stretched from end to end. The default is `false`.
---@field sampling? Sampling # How the picture's colours are picked where it is stretched or bent. The default is `"nearest"`.

---How `save_game` writes the whole game.
---@class SaveGameOptions
---@field in_background? boolean # Whether another thread makes the file, so that the game does not wait for the disk. The game's state is still taken at once. `saves.on_written` tells how it went. The default is `false`.
---@field picture_size? integer # The longer side of the save's picture of the game, in pixels, up to 1,024. Zero takes no picture. The default is `160`.

---What a save says about itself without being loaded, as for a menu of saves.
---@class SaveInfo
---@field map string # The path of the map of the scene that the save needs. It is empty if that scene was made in code, or if the save needs none.
---@field data table # The game's own data that was saved.
---@field version integer # The game's own version number when it wrote the save, as `set_version` gave it.
---@field date integer # When the save was written, in seconds since 1970 began in UTC. It is zero if the save does not say.
---@field played number # How much game time had passed when the save was written. In seconds.
---@field picture? Image # A small picture of what the views showed, without widgets. Only `save_game` takes one, and other saves have none.

---What `save` writes, and how.
---@class SaveOptions
---@field parts? SavePart[] # The parts of the game to write besides the table, which is always written.
---@field compressed? boolean # Whether the file is compressed, which makes it smaller and takes longer. The default is `false`.

---How a view or a layer shakes.
---@class ShakeOptions
---@field strength? number # How far the picture strays at first, in pixels of the screen. The shake dies away from there. The default is `8`.
---@field duration? number # How long the shake lasts. In seconds. The default is `0.5`.
---@field seed? integer # The seed for the shake's random jolts. With none, each shake goes another way, which is the same in every run.
---@field real_time? boolean # Whether the shake ignores the pause and the time scale. The default is `false`.

---The outline of a marker or of a part of a tile, as it appears: already moved, rotated and projected.
---@class Shape
---@field kind? ShapeKind # What the shape was drawn as. The default is `"point"`.
---@field points? Point[] # The shape's corners in pixels, with a curved outline as 24 of them. The last joins the first, except in a polyline.

---The outline of a shape that is drawn, and how it is filled and stroked. The outline is either a figure or a `path`, in the coordinates of the drawing or the canvas.
---@class ShapeOptions
---@field rect? Rect # Makes the figure this upright rectangle, in pixels.
---@field corner_radius? number # The radius of the four corners of `rect`, in pixels. The default is `0`, which leaves them sharp.
---@field capsule? Point[] # Makes the figure a bar with round ends: all that is within `radius` of the line between these two points, in pixels.
---@field radius? number # Makes the figure a circle of this radius, in pixels. With `capsule`, it is the radius of the two ends instead.
---@field center? Point # The centre of the circle that `radius` makes, in pixels. The default is `{ 0, 0 }`.
---@field ellipse? Rect # Makes the figure the upright ellipse that fits into this rectangle, in pixels. Collisions treat it as a polygon of 24 corners.
---@field polygon? Point[] # Makes the figure a closed outline with these corners in order, in pixels. It may be concave, except in a collider.
---@field polyline? Point[] # Makes the figure an open chain of straight lines through these points, in pixels. It has no inside.
---@field fill? Color|GradientPaint # The colour or the gradient of the shape's inside. With none, it is not filled.
---@field stroke? Color|GradientPaint # The colour or the gradient of the line along the shape's outline, which is drawn over the fill. With none, no line is drawn.
---@field stroke_width? number # The width of the line, in the shape's own pixels. The default is `1`.
---@field round? boolean # Whether both the ends and the corners of the line are rounded, whatever `cap` and `join` say. The default is `false`.
---@field path? string # Lines and curves to draw, written as the `d` attribute of SVG, such as "M 0 0 Q 20 -30 40 0 Z". It is an error to give a figure too.
---@field even_odd? boolean # Whether what a polygon or a path winds around twice is a hole, whichever way it runs. Otherwise, as by default, a piece inside another is a hole only if the two run in opposite directions.
---@field cap? Cap # How the line, and each of its dashes, ends. The default is `"butt"`.
---@field join? Join # How the line turns its corners. The default is `"miter"`.
---@field dash? number # The length of each dash in pixels, if `gap` is above zero. Each dash has caps, so round ones with no length are dots. The default is `0`.
---@field gap? number # The length that is left out between dashes, in pixels. At zero, as by default, the line is solid.
---@field dash_offset? number # How far into the pattern of dashes and gaps the line begins, in pixels. The default is `0`.

---A part of a sheet that holds equal frames in rows.
---@class SheetRegion
---@field area? Rect # The rectangle of the sheet that holds the frames, in pixels. All zeros mean the whole sheet. The default is `{ 0, 0, 0, 0 }`.
---@field frame_size? Size # The width and the height of each frame, in pixels. Zero means one frame that fills the area inside its margin. The default is `{ 0, 0 }`.
---@field margin? integer # The pixels between the area's edges and the frames. The default is `0`.
---@field spacing? integer # The pixels between one frame and the next. The default is `0`.

---A nine-slice picture that widgets draw in place of a plain rounded rectangle. Its corners keep their size.
---@class Skin
---@field image? Image # The picture, which is stretched to the widget. With none, the plain rectangle is drawn.
---@field borders? Insets # The widths of the picture's four borders, in its own pixels. They mark off the corners, which are not stretched. The default is `{ 0, 0, 0, 0 }`.

---A named part of a frame, such as a hit box.
---@class Slice
---@field name? string # The name by which an animator or a sheet finds the slice. The default is `""`.
---@field area? Rect # The slice's rectangle, in pixels of the frame from its top left corner. An animator gives it in pixels of its sprite's layer instead. The default is `{ 0, 0, 0, 0 }`.
---@field pivot? Point # A point that the artist has marked, such as where a weapon is held, or none. It is in the same coordinates as `area`.
---@field borders? Insets # The widths of the borders for drawing the slice as a nine-slice, in pixels. They are zero unless it is one. The default is `{ 0, 0, 0, 0 }`.

---What a slider starts with.
---@class SliderOptions
---@field value? number # The slider's value at first, which is brought to the nearest one that it can have. The default is `0`.
---@field min? number # The value at the start of the track. The default is `0`.
---@field max? number # The value at the end of the track, which must be greater than `min`. The default is `1`.
---@field step? number # The distance between two values that the slider can have, counted from `min`. It is at most the whole range. With zero the values are free, and a key moves a twentieth of the way. The default is `0`.
---@field on_change? fun(value: number) # Called whenever the player changes the value, also in the middle of a drag, with the new value.

---The effects on the sum of a group's voices. They apply in the order low-pass filter, echo, reverb.
---@class SoundEffects
---@field low_pass_hz? number # The frequency above which sound is muffled, from 20 to 20,000 hertz. Zero turns the filter off. The default is `0`.
---@field echo? number # How loud each echo is compared with the one before it, from 0 to 0.9. Zero turns the echo off. The default is `0`.
---@field echo_delay? number # The time from one echo to the next, from 0.01 to 2 seconds. The default is `0.25`.
---@field reverb? number # How much of a room's reverberation is added, from 0 to 1. Zero turns it off. The default is `0`.
---@field reverb_time? number # How long the reverberation takes to fall by 60 dB, from 0.1 to 10 seconds. The default is `1.5`.

---What a new game object starts with, besides what its prefab gives.
---@class SpawnOptions
---@field id? string # The object's id, which must be free in its collection and may hold none of `:/#`. If it is empty, the object gets one such as `bat@7`. The default is `""`.
---@field position? Point # The position in the object's marker, in pixels of the world. Its components read it from there. The default is `{ 0, 0 }`.
---@field layer? Layer # The layer in the object's marker, or none. Its components read it from there.
---@field properties? table # Properties for this object, which are laid over those of its prefab.

---What a new sprite starts with.
---@class SpriteOptions
---@field image? Image # The image that the sprite shows. With neither this nor a tile, nothing is drawn.
---@field tile? integer # One of the scene's tiles, to show with its animation in place of an image. The default is `0`.
---@field position? Point # Where the sprite's anchor stands, in pixels of its layer. The default is `{ 0, 0 }`.
---@field velocity? Point # The velocity by which each fixed step moves the sprite, in pixels a second. The default is `{ 0, 0 }`.
---@field anchor? Point # The point of the image that stands on `position`, and that it turns about: (0, 0) is its top left, (1, 1) its bottom right and (0.5, 1) its feet. The default is `{ 0.5, 1 }`.
---@field scale? Point # The factors by which the image is stretched about its anchor, along its width and its height. The default is `{ 1, 1 }`.
---@field rotation? number # The sprite's clockwise rotation about its anchor. In degrees. The default is `0`.
---@field flip? Flip # How the image is mirrored.
---@field tint? Color # A colour that multiplies those of the image. White changes nothing. The default is `"#ffffff"`.
---@field sampling? Sampling # How the image's colours are picked when it is scaled or turned. The default is `"nearest"`.
---@field blend_mode? BlendMode # How the sprite's colours combine with what is behind it. With `normal`, it takes the mode of its layer. The default is `"normal"`.
---@field visible? boolean # Whether the sprite is shown. A hidden sprite still moves and collides. The default is `true`.
---@field shader? Shader # A shader that runs on the sprite's image, or none.
---@field name? string # A name by which the scene finds the sprite. It need not be unique. The default is `""`.
---@field type? string # A type by which the scene's `sprites_of_type` finds the sprite. The default is `""`.
---@field collider? Collider # The sprite's first collider. With none, the sprite meets nothing.
---@field z_order? integer # The order of drawing within the layer, up to a million either way. A higher one covers a lower one, however the layer sorts. Tiles have 0. The default is `0`.
---@field opacity? number # How opaque the sprite is, from 0 for invisible to 1. The default is `1`.
---@field filters? Filters # The filters on the sprite's image. Their lengths are in pixels of the image.

---How a stack lays out its children.
---@class StackOptions
---@field row? boolean # Whether the children stand side by side from left to right. Otherwise they form a column, from the top down. The default is `false`.
---@field align? StackAlign # Where the children go across the stack's direction. In a row, `stretch` centres those that are lower than the row. The default is `"stretch"`.
---@field gap? number # The space between two children, in pixels of the screen. With none, it is the theme's gap.
---@field panel? boolean # Whether the stack has the theme's panel behind it, and a margin. A panel keeps the pointer from the game. The default is `false`.

---Which lines of a staggered or hexagonal grid are shifted by half a cell.
---@class Stagger
---@field columns boolean # Whether columns are shifted down, which gives hexagons flat tops. Otherwise rows are shifted right, which gives them pointed tops.
---@field even boolean # Whether the even lines are shifted, instead of the odd ones.

---A quick stroke of one finger across the screen.
---@class Swipe
---@field from Point # Where the finger landed, in pixels of the screen.
---@field to Point # Where the finger lifted, in pixels of the screen.
---@field velocity Point # The finger's mean velocity over the whole stroke, in pixels of the screen a second.
---@field direction Direction # The one of the four directions that is nearest to the stroke's.

---What a set of tabs starts with.
---@class TabsOptions
---@field on_change? fun(index: integer) # Called when the player has turned to another page, with the index of its tab.

---A short touch of one finger that hardly moved.
---@class Tap
---@field position Point # Where the finger lifted, in pixels of the screen.

---The time that the profiler's samples have put down to one line of a script. It includes the line's calls into the engine, but not the other functions of scripts that it calls.
---@class TelemetryHotLine
---@field name string # The name of the function that the line is in, with where that begins, as in "update (hero.lua:12)".
---@field file string # The path of the script that the line is in.
---@field line integer # The number of the line in its file, from 1.
---@field milliseconds number # The time that was spent on the line during the window, in milliseconds.

---How long a profiler's windows are, and how much it keeps. The three capacities may multiply to at most 1,048,576. Those of sources and metrics, multiplied and divided by the interval in seconds, may be at most 262,144.
---@class TelemetryOptions
---@field interval? number # The least length of a window of measurements, from 10 ms to a minute. In seconds. The default is `0.25`.
---@field history_capacity? integer # How many windows are kept, from 1 to 1,024. The default is `120`.
---@field source_capacity? integer # How many sources can be registered at once, from 1 to 64. The default is `16`.
---@field metric_capacity? integer # How many metrics each source can define, from 8 to 512. The default is `128`.

---One tile of a terrain set, and the terrains at its edges and corners.
---@class TerrainPiece
---@field tile? integer # The tile to place, which must be one of the scene's. The default is `0`.
---@field terrains? integer[] # The terrains at the eight places around the tile, clockwise: the top edge, the top right corner, the right edge, and so on. Each is a place in the set's `terrains`, counted from 1, or 0 for none.
---@field weight? number # How likely this piece is to be picked, relative to others that fit equally well. The default is `1`.

---Tiles that join up, labelled with the terrain at their edges and corners. Tiled calls it a terrain set or a Wang set.
---@class TerrainSet
---@field name? string # The name by which `paint_terrain` finds the set. The default is `""`.
---@field terrains? string[] # The names of the set's terrains, such as "Grass". There may be up to 255.
---@field pieces? TerrainPiece[] # The tiles that the set chooses from.

---What a text box starts with.
---@class TextBoxOptions
---@field text? string # The text in the box at first, in UTF-8. It is never translated. The default is `""`.
---@field placeholder? string # A hint that is shown while the box is empty. The default is `""`.
---@field max_length? integer # The most Unicode code points that the text may have, from 1 to 65,536. The default is `256`.
---@field on_change? fun(text: string) # Called whenever the player has changed the text, with the whole new text.
---@field on_submit? fun(text: string) # Called when the player presses Enter, or Control and Enter in a box of several lines, with the text.
---@field lines? integer # How many lines show at once, from 1 to 1,000. With more than one the text wraps, and Enter starts a new line. The default is `1`.
---@field keys? string # The characters of the keyboard that a gamepad opens on the screen, row by row with spaces between the rows. The string is translated. The default is `"1234567890 qwertyuiop asdfghjkl- zxcvbnm,.?"`.

---Text that the player has typed or pasted, or that an input method is putting together.
---@class TextEvent
---@field text string # The text, in UTF-8.
---@field composing boolean # Whether an input method is still putting the text together. Such a text replaces the last one of its kind.

---What a block of text says, and how it looks.
---@class TextOptions
---@field text? string # The text to show, as UTF-8 of up to 1 MiB. The default is `""`.
---@field style? TextStyle # The font, the size, the colour and the layout of the text.
---@field anchor? Point # The point of the block that stands on the drawing's position, from (0, 0) at its top left to (1, 1) at its bottom right. The default is `{ 0, 0 }`.
---@field markup? boolean # Whether tags such as `[b]..[/b]` in the text change its look, as with `markup` in the style. A block that has markup keeps it when it is given another style. The default is `false`.

---The font, the size, the colour and the layout of a text.
---@class TextStyle
---@field font? Font # The typeface, with its fallbacks. Unless it is set, it is the built-in DejaVu Sans.
---@field size? number # The size of the font's em, in pixels, from 1 to 1024. The default is `16`.
---@field color? Color # The colour of the letters. The default is `"#ffffff"`.
---@field width? number # The width in pixels that lines are aligned in and wrapped to. Zero means that of the longest line, with no wrapping. The default is `0`.
---@field wrap? boolean # Whether lines that are longer than `width` are broken. It has no effect while the width is zero. The default is `true`.
---@field align? TextAlign # Where each line lies within the text's width. The default is `"start"`.
---@field line_spacing? number # The factor on the font's own distance between lines, from 0 to 100. The default is `1`.
---@field kerning? boolean # Whether pairs of letters, such as A and V, are spaced as the font says for that pair. The default is `true`.
---@field bold? boolean # Whether the font's shapes are thickened. A bold font file looks better. The default is `false`.
---@field italic? boolean # Whether the font's shapes are slanted. An italic font file looks better. The default is `false`.
---@field underline? boolean # Whether a line is drawn under the text. The default is `false`.
---@field strikeout? boolean # Whether a line is drawn through the text. The default is `false`.
---@field crisp? boolean # Whether letters are drawn in whole pixels with no grey, which a zoom enlarges as it does a sprite's. It is for pixel fonts. The default is `false`.
---@field outline_width? number # The width of a line around each letter, in pixels, from 0 for no outline up to `size`. The default is `0`.
---@field outline_color? Color # The colour of the outline, if there is one. The default is `"#000000"`.
---@field shadow_offset? Point # How far a shadow is shifted from the text, in pixels. At zero there is no shadow. The default is `{ 0, 0 }`.
---@field shadow_color? Color # The colour of the shadow, if there is one. The default is `"#a0000000"`.
---@field height? number # The height in pixels that the text must fit. Text that is higher than this or wider than `width` is made smaller until it fits, down to a quarter of its size. At zero, it is never made smaller. The default is `0`.
---@field markup? boolean # Whether tags such as `[b]..[/b]` in the text change its look. See the page on text. The default is `false`.
---@field fonts? table<string, Font> # The fonts that the tag `[font=name]` can choose, by their names.
---@field pictures? table<string, Image> # The images that the tag `[img=name]` can show, by their names.

---How all widgets look. Lengths are in ems, which are multiples of the size of the text, so that size scales everything.
---@class Theme
---@field text? TextStyle # The style of all text, whose size is one em. By default that is 16 pixels, and the colour is `"#e8ecf2"`. Each widget chooses its own width, wrapping, alignment and markup. The style's `fonts` and `pictures` are there for all widgets with markup.
---@field panel? Color # The colour of a panel, such as that of a dialog, a menu or a toast. The default is `"#f0161b24"`.
---@field control? Color # The colour of a button or another control at rest. The default is `"#323c4e"`.
---@field hovered? Color # The colour of a control under the pointer. The default is `"#435069"`.
---@field well? Color # The colour of the hollow that a text box, a list or a slider is sunk into, and of a pressed control. The default is `"#0f1218"`.
---@field accent? Color # The colour of what is selected or filled, such as a ticked box or the filled part of a slider. The default is `"#3d8be0"`.
---@field focus_ring? Color # The colour of the ring around the widget that has the focus. The default is `"#f2c14e"`.
---@field backdrop? Color # The colour that is laid over all that lies behind a dialog. The default is `"#78000000"`.
---@field panel_skin? Skin # A picture for panels, in place of their plain colour.
---@field button_skin? Skin # A picture for buttons, in place of their plain colours.
---@field padding? number # The space between the edge of a control and its contents, from 0 to 10 ems. The default is `0.4`.
---@field gap? number # The space between two widgets in a stack, from 0 to 10 ems. The default is `0.4`.
---@field corner_radius? number # The radius of a control's corners, from 0 to 10 ems. A panel's is twice that. The default is `0.25`.

---One kind of tile: how it looks, what it collides as, and the game's data for it.
---@class TileDefinition
---@field image? Image # The tile's picture. Its bottom left corner stands on its cell's anchor, so a large one overhangs upward and to the right.
---@field offset? Point # How far the image is shifted from its cell's anchor, in pixels. The default is `{ 0, 0 }`.
---@field size? Extent # The size at which the image is drawn, in pixels. Zero means the image's own. The default is `{ 0, 0 }`.
---@field animation? TileFrame[] # Frames that are shown in turn, over and over, in place of `image` and at its size. A still tile has none.
---@field collision_shapes? CollisionShape[] # The parts of the tile that things can hit. They are solid, unless they or the tile are marked otherwise.
---@field type? string # The tile's type, which Tiled calls its class. With `solid`, `one_way` or `trigger`, the tile collides as that kind: by its collision shapes, or else by its whole cell. The default is `""`.
---@field properties? table # The tile's custom properties. The text `collision_group` names its collision group, in place of "tiles".
---@field tileset? string # The name of the tileset that the tile came from, by which the scene's `tile` finds it. The default is `""`.
---@field id_in_tileset? integer # The tile's id in its tileset, as Tiled shows it. The default is `0`.

---One frame of an animated tile.
---@class TileFrame
---@field image? Image # The image that the tile shows during this frame.
---@field duration? number # How long the frame shows, up to an hour. As in Tiled, zero ends the animation on this frame. In seconds. The default is `0.1`.

---How far a screenshot may be from its reference. The CPU renderer draws it, so by default it may not differ at all.
---@class Tolerance
---@field levels? integer # By how much a channel may differ, from 0 to 255, before its pixel counts as different. The default is `0`.
---@field pixels? integer # How many pixels may be different. The default is `0`.

---One finger on the touch screen.
---@class TouchPoint
---@field id integer # A number that is the same for one finger from when it lands until it lifts.
---@field position Point # Where the finger is, in pixels of the screen.
---@field phase TouchPhase # What the finger has last done.

---An affine transform, which moves, scales, turns and shears points. It is given by where it puts the two unit vectors and the origin. By default it changes nothing.
---@class Transform
---@field x_axis? Point # What a step of 1 to the right becomes. The default is `{ 1, 0 }`.
---@field y_axis? Point # What a step of 1 downwards becomes. The default is `{ 0, 1 }`.
---@field origin? Point # Where the point (0, 0) goes. The default is `{ 0, 0 }`.

---How a view, a layer or a scene appears or disappears.
---@class Transition
---@field effect? Effect # The kind of transition: `fade`, `slide`, `wipe` or `zoom`. The other effects are an error. The default is `"fade"`.
---@field duration? number # How long the transition takes. In seconds. The default is `0.5`.
---@field direction? Direction # The direction in which a slide moves the picture, or in which the edge of a wipe moves. The default is `"left"`.
---@field real_time? boolean # Whether the transition ignores the pause and the time scale. The default is `false`.

---The controls that drive a vector, such as the direction in which to walk.
---@class VectorBindings
---@field left? string[] # The controls that push the vector's x towards -1.
---@field right? string[] # The controls that push the vector's x towards 1.
---@field up? string[] # The controls that push the vector's y towards -1.
---@field down? string[] # The controls that push the vector's y towards 1.

---A corner of a mesh's triangles. Its colour and its `uv` change evenly towards those of the other corners.
---@class Vertex
---@field position? Point # Where the corner lies, in the coordinates of the drawing or the canvas. The default is `{ 0, 0 }`.
---@field uv? Point # The point of the mesh's image that the corner shows, from (0, 0) at the top left to (1, 1) at the bottom right. Beyond that, the image's edge goes on. The default is `{ 0, 0 }`.
---@field color? Color # A colour that multiplies the image at this corner. Without an image, it is the colour that is drawn. The default is `"#ffffff"`.

---Which parts of a view are drawn.
---@class ViewParts
---@field layers? Layer[] # The layers to draw, in this order, as far as they are visible. With no list, all are drawn from back to front.
---@field background? boolean # Whether the scene's background colour is drawn behind the layers. The default is `true`.
---@field drawings? boolean # Whether the view's own drawings are drawn over the scene. The default is `true`.

---Describes who is to find a way. What stops a walker are solid tiles and obstacles, the scene's bounds and the map's edge.
---@class Walker
---@field size? Extent # The width and the height of the upright box that must fit, in pixels, and each 16 cells at most. Zero means a point. The default is `{ 0, 0 }`.
---@field hits? string[] # The collision groups that are in the walker's way. An empty list means all.

---The options that every kind of widget has, such as its place and its size.
---@class WidgetOptions
---@field pin? Point # For a widget directly on the `ui`: the point of the widget that lies on the same point of the screen, as fractions from 0 to 1. So (0.5, 0.5) centres it, and (1, 1) puts it in the bottom right corner. By default a dialog is centred, and most other widgets are in the top left corner.
---@field position? Point # For a widget directly on the `ui`: how far it is moved from where `pin` puts it, in pixels of the screen. The default is `{ 0, 0 }`.
---@field size? Extent # The size of the widget, in pixels of the screen. Zero on an axis leaves that to its contents, and to the stack that it is in. The default is `{ 0, 0 }`.
---@field grow? number # For a widget in a stack: its share of the room that is left over along the stack, in proportion to those of the others. Zero takes none. The default is `0`.
---@field z_order? integer # For a widget directly on the `ui`: higher ones cover lower ones. Among equals, dialogs cover the rest, and later ones cover earlier ones. The default is `0`.
---@field visible? boolean # Whether the widget and all that it holds are shown. A hidden widget takes no room. The default is `true`.
---@field enabled? boolean # Whether the player can use the widget and all that it holds. A disabled widget is drawn faded. The default is `true`.
---@field opacity? number # The opacity of the widget and all that it holds, as one picture, from 0 to 1. The default is `1`.
---@field style? WidgetStyle # How the widget and all that it holds differ from the theme. With none, it looks as its container does.
---@field translate? boolean # Whether the texts of the widget, and of all that it holds, are looked up in the current language. Turn it off for a player's name. The default is `true`.
---@field tooltip? string # A text that is shown once the player has pointed at the widget for half a second, with the mouse, a finger or the focus. Empty for none. The default is `""`.
---@field on_hover? fun(hovered: boolean) # Called with true when the player begins to point at the widget, and with false when that ends.
---@field drag_as? string # Lets the player drag the widget, or the cells of a grid, and is the name that `on_drop` is told. If it is empty, nothing can be dragged. The default is `""`.
---@field on_drop? fun(source: string, from: integer, to: integer) # Called when something has been dropped on the widget, with the `drag_as` of its source, the index of the cell that it came from, and that of the cell that it landed on. The index is 1 for a widget that is no grid. Only a widget that has this function takes drops.
---@field follow? Sprite|SharedSprite # For a widget directly on the `ui`: a sprite that it stays with, as a name or a health bar does. The widget's `pin`, by default the middle of its bottom edge, lies where the first view shows the sprite, moved by `position`. The widget is removed with the sprite. On a machine's own side of a match, it may be a sprite of the shared game.

---What the `on_draw` of a custom widget needs to know of that widget.
---@class WidgetState
---@field size Extent # The size that the layout has given the widget, in pixels of the screen.
---@field hovered boolean # Whether the pointer is over the widget.
---@field pressed boolean # Whether the mouse or a finger is holding the widget down.
---@field focused boolean # Whether the widget has the focus, so that the keyboard and the gamepads steer it.
---@field enabled boolean # Whether the widget and all the containers around it are enabled.
---@field mirrored boolean # Whether the current language runs from right to left.

---How one widget and all that it holds differ from the theme. What is left out stays as it is around the widget.
---@class WidgetStyle
---@field font? Font # The font of the text, in place of the theme's.
---@field scale? number # The factor on the size of the text, and so on every length in ems, from 0.1 to 10. The default is `1`.
---@field text_color? Color # The colour of the text, in place of the theme's.
---@field panel? Color # The colour of panels, in place of the theme's.
---@field control? Color # The colour of controls at rest, in place of the theme's.
---@field hovered? Color # The colour of a control under the pointer, in place of the theme's.
---@field well? Color # The colour of hollows and of pressed controls, in place of the theme's.
---@field accent? Color # The colour of what is selected or filled, in place of the theme's.
---@field panel_skin? Skin # The picture for panels, in place of the theme's.
---@field button_skin? Skin # The picture for buttons, in place of the theme's.
---@field padding? number # The space between the edge of a control and its contents, from 0 to 10 ems, in place of the theme's.
---@field gap? number # The space between two widgets in a stack, from 0 to 10 ems, in place of the theme's.
---@field corner_radius? number # The radius of a control's corners, from 0 to 10 ems, in place of the theme's.

---One map of a Tiled world, or one level of an LDtk project.
---@class WorldMap
---@field path string # The path with which to load this map or level alone.
---@field area Rect # The rectangle that the world or the project gives the map, in pixels.

---How what is drawn combines with what is already there. Transparent pixels change nothing in any mode.
---@alias BlendMode
---| "normal" # Covers what is there, as far as the colour drawn is opaque.
---| "add" # Adds the colour drawn to what is there, up to white, as light does.
---| "multiply" # Darkens what is there: white changes nothing, and what is transparent stays so.
---| "screen" # Lightens what is there: black changes nothing.
---| "erase" # Makes what is there transparent, whatever the colour drawn. It is meant for groups and render targets.

---What moves a rigid body.
---@alias BodyKind
---| "fixed" # Stays where it is put, as a wall does.
---| "kinematic" # Moves by its velocity alone, and nothing pushes it.
---| "dynamic" # Has mass, and is moved by gravity, forces, joints and collisions.

---How a stroke, and each of its dashes, ends.
---@alias Cap
---| "butt" # Ends flat at its last point.
---| "square" # Ends flat, half its width beyond its last point.
---| "round" # Ends in a half circle around its last point.

---How a collider or an obstacle acts on what it meets.
---@alias ColliderKind
---| "solid" # Is stopped by tiles, platforms, rigid bodies and other solids.
---| "ghost" # Is stopped by tiles, platforms and rigid bodies, but passes through other sprites, and reports them.
---| "trigger" # Stops nothing and is never stopped. It reports the sprites and the rigid bodies that it meets.
---| "platform" # Acts as a tile that moves: it carries what stands on it, and pushes what is in its way.
---| "one_way" # Acts as a platform, but only for what comes from above.

---One of the system's shapes for the mouse pointer.
---@alias Cursor
---| "arrow" # The ordinary pointer.
---| "text" # An I-beam, for text that can be edited.
---| "hand" # A pointing hand, for a link.
---| "crosshair" # A thin cross, for aiming.
---| "move" # The shape for moving something in any direction.
---| "resize_horizontal" # An arrow to the left and the right.
---| "resize_vertical" # An arrow up and down.
---| "wait" # The shape that says that the program is busy.
---| "forbidden" # The shape that says that something is not allowed.
---| "hidden" # No pointer is shown over the window.

---One of the four directions on the screen.
---@alias Direction
---| "left"
---| "right"
---| "up"
---| "down"

---A curve that says how a change is spread over its time. `linear` keeps one speed. An `in` curve starts slowly, an `out` curve ends slowly, and `in_out`, `smoothstep` and `smootherstep` do both.
---@alias Easing
---| "linear"
---| "smoothstep"
---| "smootherstep"
---| "in_quad"
---| "out_quad"
---| "in_out_quad"
---| "in_cubic"
---| "out_cubic"
---| "in_out_cubic"
---| "in_quart"
---| "out_quart"
---| "in_out_quart"
---| "in_quint"
---| "out_quint"
---| "in_out_quint"
---| "in_sine"
---| "out_sine"
---| "in_out_sine"
---| "in_expo"
---| "out_expo"
---| "in_out_expo"
---| "in_circ"
---| "out_circ"
---| "in_out_circ"
---| "in_back"
---| "out_back"
---| "in_out_back"
---| "in_elastic"
---| "out_elastic"
---| "in_out_elastic"
---| "in_bounce"
---| "out_bounce"
---| "in_out_bounce"

---The kinds of effect that a whole view or layer can have.
---@alias Effect
---| "fade" # Hides the picture by making it transparent, or shows it by making it opaque.
---| "slide" # Moves the picture out of the view, or into it.
---| "wipe" # Covers or uncovers the picture behind a moving edge, while the picture stands still.
---| "zoom" # Shrinks the picture into the centre of the view, or grows it from there.
---| "shake" # Jolts the picture about. It cannot be a transition.
---| "flash" # Covers the picture with a colour that fades away. It cannot be a transition.

---One axis of a gamepad's stick, which goes from -1 to 1 with y down, or a trigger, which goes from 0 to 1.
---@alias GamepadAxis
---| "left_x"
---| "left_y"
---| "right_x"
---| "right_y"
---| "left_trigger"
---| "right_trigger"

---How an image fills a size that is not its own.
---@alias ImageFit
---| "stretch" # Stretches the image to the size, whatever its proportions.
---| "contain" # Keeps the image's proportions and centres it, as large as shows all of it.
---| "cover" # Keeps the image's proportions and centres it, as small as fills all of the size.
---| "nine_slice" # Keeps the size of the image's corners, and stretches its sides and its middle.

---A kind of device that the player can use.
---@alias InputDevice
---| "keyboard" # The keyboard or the mouse.
---| "gamepad" # Any gamepad.
---| "touch" # The touch screen, or the virtual gamepad that a page shows on it.

---How a stroke turns a corner.
---@alias Join
---| "miter" # Makes a pointed corner. A point that would be over four times as long as the stroke is wide is cut off.
---| "bevel" # Cuts the corner off.
---| "round" # Rounds the corner.

---The ways in which a joint can tie two rigid bodies together.
---@alias JointKind
---| "hinge" # The bodies turn about the anchor.
---| "slider" # The bodies slide along the axis, and do not turn against each other.
---| "wheel" # The second body turns about the anchor, and slides along the axis.
---| "weld" # The bodies are held together as one.
---| "rod" # The two anchors keep the distance that they have at the start.
---| "rope" # The two anchors may come closer, but go no further apart than they are at the start.
---| "drag" # The second body is pulled by its anchor toward a target, as by a mouse. It must be dynamic, and there is no need for a first.

---What has happened to a key, a button or an action.
---@alias KeyAction
---| "pressed" # It has gone down.
---| "repeated" # It is still held, and repeats as a key does in a text editor.
---| "released" # It has gone up.

---How serious a line of the log is, from the least to the most.
---@alias LogLevel
---| "debug" # Detail that helps to find a fault.
---| "info" # An ordinary event that is worth noting.
---| "warning" # Something looks wrong, and the game goes on.
---| "error" # Something has failed.
---| "off" # As the level of a log, drops every line. A line of this level is never written.

---Where this machine stands in an online match.
---@alias MatchState
---| "offline" # There is no match.
---| "connecting" # The room is being opened or joined.
---| "lobby" # The room is open, and the game has not started.
---| "playing" # The game is running.
---| "waiting" # The game has stalled, as somebody's input is late.
---| "catching_up" # This machine runs through the steps that it has missed.
---| "ended" # The match is over or has failed, and the status has the reason.

---The steps in which a camera scrolls.
---@alias PixelSnapping
---| "off" # Scrolls by any amount, which suits smoothly sampled art. Pixel art shimmers.
---| "screen" # Scrolls by whole pixels of the display, so that what stands still in a layer never shifts within it.
---| "world" # Scrolls by whole pixels of the world, and draws sprites on them too, as on a console of low resolution.

---What an animation, or a movement along a path, does when it reaches its end.
---@alias Playback
---| "once" # Plays to the end, and stops there.
---| "repeat" # Starts again from the beginning, for ever.
---| "ping_pong" # Goes there and back, for ever. The two ends are not doubled.

---The shape and the arrangement of a grid's cells. The page on maps has a picture of each.
---@alias Projection
---| "orthogonal" # Rectangles in straight rows and columns.
---| "isometric" # Diamonds, whose columns run down to the right and rows down to the left.
---| "isometric_axial" # Diamonds, whose columns run to the right and rows down to the right.
---| "staggered" # Diamonds that fill a rectangle, with every second line shifted by half a cell.
---| "hexagonal" # Hexagons, with every second line shifted by half a cell.
---| "oblique" # Rectangles that are sheared into parallelograms.

---The order in which tiles are drawn on an orthogonal or oblique grid, as in Tiled. Of two that overlap, the later is on top.
---@alias RenderOrder
---| "right_down" # Draws each row from left to right, and the rows from top to bottom.
---| "right_up" # Draws each row from left to right, and the rows from bottom to top.
---| "left_down" # Draws each row from right to left, and the rows from top to bottom.
---| "left_up" # Draws each row from right to left, and the rows from bottom to top.

---What turns a frame into pixels.
---@alias Renderer
---| "automatic" # OpenGL in a window that has a hardware driver, and otherwise the CPU renderer.
---| "cpu" # The software renderer, which needs no graphics driver and runs no shaders.
---| "gl" # OpenGL, or WebGL in a page.

---How much more of a text each step of a reveal shows.
---@alias RevealUnit
---| "character" # Shows one more character. That is a whole cluster, such as a letter with its accents.
---| "word" # Shows one more word.

---How colours are picked when an image is scaled or rotated.
---@alias Sampling
---| "nearest" # Takes the nearest pixel, which is crisp and suits pixel art. Upright images snap to whole pixels.
---| "bilinear" # Blends neighbouring pixels, which is smooth, and positions the image between pixels. Below half its size, an image uses a mipmap.
---| "unsnapped" # Takes the nearest pixel, but positions the image between pixels, as Tiled draws a scaled object. It is slower than `nearest`.

---A part of a game that can be saved, loaded or merged by itself.
---@alias SavePart
---| "data" # The table that is given to `saves.save`.
---| "random" # The state of the game's random generator.
---| "sprites" # The sprites of the scene on the screen, with all that they have and the objects that own them.
---| "tiles" # The cells of the scene on the screen that are not as its map has them.
---| "cameras" # The position, the zoom and the rotation of each view on the screen.
---| "audio" # The gain of each sound group, and of the master.

---How a logical size is fitted to a window. The picture always keeps its shape, centred between black bars.
---@alias Scaling
---| "letterbox" # The picture is as large as fits.
---| "whole" # The picture is enlarged by the largest whole factor that fits, so that all its pixels are of one size.
---| "pixelated" # As `whole`, but the frame is drawn at the logical size and then enlarged. So what turns or lies between pixels stays on their grid, and there are far fewer pixels to draw.

---What a shape was drawn as, before it became a list of points.
---@alias ShapeKind
---| "rectangle" # A rectangle, as its four corners.
---| "ellipse" # An ellipse or a circle, as points along its outline.
---| "capsule" # A rectangle with two round ends, as points along its outline.
---| "point" # A single point, which has no area.
---| "polygon" # A closed outline, whose last point joins its first.
---| "polyline" # An open line through points, which has no inside.

---The order of drawing among a layer's tiles and sprites that have the same z-order. That of tiles is 0.
---@alias Sorting
---| "none" # Draws the tiles, and then the sprites in the order in which they were added.
---| "by_foot" # What stands lower covers what stands higher. A sprite stands on its position, and a tile on the centre of its cell. On a tie, tiles go first and then sprites as they were added.

---The area around an emitter in which its particles are born.
---@alias SpawnShape
---| "rectangle" # Particles are born anywhere in a rectangle, evenly spread.
---| "ellipse" # Particles are born anywhere in an ellipse, evenly spread.
---| "ring" # Particles are born on the outline of an ellipse.
---| "cloud" # Particles are born in a rectangle, thickest in its middle and thinning towards its edges.

---Where a stack puts its children across its direction: sideways in a column, and vertically in a row.
---@alias StackAlign
---| "stretch" # A column makes its children as wide as itself. A row centres those that are lower than itself.
---| "start" # At the top of a row, or at the side of a column where text begins.
---| "center" # In the middle.
---| "end" # At the bottom of a row, or at the side of a column where text ends.

---What the observations of a metric stand for, and so which of its figures to read.
---@alias TelemetryMetricKind
---| "sample" # One observation for each piece of work, such as its duration.
---| "gauge" # A state, such as the memory in use: read `last`.
---| "lifetime_counter" # A total that only grows: read `last` or `window_delta`.

---Where each line of a text lies within the text's width.
---@alias TextAlign
---| "start" # Puts lines at the side where their paragraph starts: the left, or the right in a script that runs from right to left.
---| "end" # Puts lines at the side where their paragraph ends: the right, or the left in a script that runs from right to left.
---| "left" # Puts lines at the left, whatever the script.
---| "center" # Puts lines in the middle.
---| "right" # Puts lines at the right, whatever the script.
---| "justify" # Spreads lines over the whole width, but leaves the last line of each paragraph at the start.

---The stage that a finger on the screen, or a pinch, has reached.
---@alias TouchPhase
---| "began" # The finger has landed, or the pinch has started.
---| "moved" # The finger has moved, or the pinch has changed.
---| "ended" # The finger has lifted, or the pinch is over.
---| "cancelled" # The touch was broken off, as when the window loses the focus.

---What a key or a gamepad's button asks of the widget that has the focus.
---@alias UiCommand
---| "left" # Go left: the arrow key, the directional pad or the left stick.
---| "right" # Go right: the arrow key, the directional pad or the left stick.
---| "up" # Go up: the arrow key, the directional pad or the left stick.
---| "down" # Go down: the arrow key, the directional pad or the left stick.
---| "page_up" # Go back by a page: Page Up, or the left shoulder button.
---| "page_down" # Go on by a page: Page Down, or the right shoulder button.
---| "home" # Go to the start: the Home key.
---| "end" # Go to the end: the End key.
---| "next" # Move the focus to the next widget: Tab.
---| "previous" # Move the focus to the widget before: Shift and Tab.
---| "accept" # Press or choose: Enter, Space, or the south button.
---| "cancel" # Back out: Escape, or the east button.
---| "grab" # Pick up what can be dragged: Shift with Enter or Space, or the west button.
