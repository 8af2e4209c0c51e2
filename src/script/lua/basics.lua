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
