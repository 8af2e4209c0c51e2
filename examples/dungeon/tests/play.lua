-- What the tests share.
local bot = require("bot")
local state = require("game.state")

local play = {}

play.FROM_TITLE = { size = { 400, 240 } }
play.FROM_HALL = { arguments = { "play" }, size = { 400, 240 } }

-- Nobody reacts in every frame.
local FRAMES_PER_DECISION = 4

---@return string mode That of the interface.
function play.menu()
    return net.read("mode", "main:/interface")
end

function play.await(game, mode)
    game:run_until(function() return play.menu() == mode end, 5)
end

---Skips the way there. The tests that play the whole game do not use it.
function play.visit(game, room, entry)
    msg.post("main:/main", "travel", { room = room, entry = entry })
    game:advance_frames(2)
end

---@return table self The script of that object in the room that is shown.
function play.actor(id)
    return state.game().room:find(id):script()
end

local function work_gamepad(machine, intent)
    machine:set_axis("left_x", intent.x)
    machine:set_axis("left_y", intent.y)
    for control, down in pairs({ pad_west = intent.attack or false, pad_south = intent.talk or false }) do
        if down then
            machine:hold(control)
        else
            machine:release(control)
        end
    end
end

---Lets the bot work each seat's gamepad, until `done` gives true.
---@param seats { machine: Game, read: function }[]
---@param done fun(): boolean
---@param seconds number It fails after so long.
function play.by_bot(seats, done, seconds)
    local read = seats[1].read
    for decision = 1, seconds * 60 // FRAMES_PER_DECISION do
        local finished = done()
        for number, seat in ipairs(seats) do
            local intent = finished and { x = 0, y = 0 } or bot.decide(number, seat.read)
            -- Only a fresh press uses a thing.
            intent.talk = intent.talk and decision % 2 == 0
            work_gamepad(seat.machine, intent)
        end
        if finished then
            return
        end
        assert(read("mode") ~= "defeated", "the bot has fallen in the " .. tostring(read("room_name")))
        seats[1].machine:advance_frames(FRAMES_PER_DECISION)
    end
    local x, y = read("sprite", read("room_name") .. ":/hero"):position()
    error(("the bot is stuck at %.0f, %.0f, with the goal %s"):format(x, y, read("progress").goal))
end

---Lets the bot play alone until the story has come to that goal.
function play.until_goal(game, goal)
    play.by_bot({ { machine = game, read = net.read } }, function() return net.read("progress").goal == goal end, 60)
end

---@return table[] seats For `by_bot`.
function play.seats_of(match)
    local seats = {}
    for number = 1, 2 do
        seats[number] = { machine = match:machine(number), read = function(...) return match:read(number, ...) end }
    end
    return seats
end

return play
