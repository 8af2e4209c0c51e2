-- Timers, tweens and tasks. Each is a job in the list of the script that started it, and runs on that script's time.

local native, debug = ...
local timer, tween, task = _G.timer, _G.tween, _G.task
local create, resume, status, running, yield = coroutine.create, coroutine.resume, coroutine.status,
    coroutine.running, coroutine.yield
local setmetatable, getmetatable, type, pairs, error, min, huge = setmetatable, getmetatable, type, pairs, error,
    math.min, math.huge

-- Steps are not whole binary fractions, so what is due this soon is due now.
local tolerance = 1e-6

local Job = {}
Job.__index = Job

function Job:cancel() self.over = true end

function Job:active() return not self.over and not self.list.over end

local function expect(ok, what, wanted, value)
    if not ok then
        error(("%s: expected %s, got %s"):format(what, wanted, type(value) == "number" and value or type(value)), 3)
    end
end

local function is_time(seconds) return type(seconds) == "number" and seconds >= 0 and seconds < huge end

local timer_options, tween_options = { real_time = true }, { real_time = true, easing = true, on_complete = true }

local function expect_options(what, known, options)
    if options ~= nil and type(options) ~= "table" then
        error(("%s: expected a table, got %s"):format(what, type(options) == "number" and options or type(options)), 3)
    end
    if options == nil then
        return
    end
    for key in pairs(options) do
        if not known[key] then
            local all = known.easing and '"easing", "on_complete" and "real_time"' or '"real_time"'
            error(('%s: there is no "%s", only %s'):format(what, tostring(key), all), 3)
        end
    end
end

local function start(job, options)
    local list = native.jobs()
    job.list, job.real_time = list, options and options.real_time and true or false
    list[#list + 1] = setmetatable(job, Job)
    return job
end

local function advance_timer(job, dt)
    job.left = job.left - dt
    while job.left <= tolerance and not job.over do
        job.over, job.left = not job.interval, job.left + (job.interval or 0)
        job.call()
    end
end

function timer.after(seconds, call, options)
    expect(is_time(seconds), "after: argument 1 (seconds)", "a time", seconds)
    expect(type(call) == "function", "after: argument 2 (call)", "a function", call)
    expect_options("after: argument 3 (options)", timer_options, options)
    return start({ advance = advance_timer, left = seconds, call = call }, options)
end

function timer.every(seconds, call, options)
    expect(is_time(seconds) and seconds >= 1e-4, "every: argument 1 (seconds)", "at least 0.0001", seconds)
    expect(type(call) == "function", "every: argument 2 (call)", "a function", call)
    expect_options("every: argument 3 (options)", timer_options, options)
    return start({ advance = advance_timer, left = seconds, interval = seconds, call = call }, options)
end

local function advance_tween(job, dt)
    job.elapsed = job.elapsed + dt
    job.over = job.elapsed >= job.duration - tolerance
    job.set(job.over and 1 or tween.ease(job.easing, min(job.elapsed / job.duration, 1)))
    if job.over and job.on_complete then
        job.on_complete()
    end
end

local function start_tween(seconds, set, options)
    options = options or {}
    local job = { advance = advance_tween, elapsed = 0, duration = seconds, set = set }
    job.easing, job.on_complete = options.easing or "linear", options.on_complete
    local known, cause = pcall(tween.ease, job.easing, 0)
    if not known then
        error("easing: " .. cause:gsub("^.-%): ", ""), 3)
    end
    set(0)
    return start(job, options)
end

local function mix(from, to, amount) return amount == 1 and to or from + (to - from) * amount end

function tween.start(from, to, seconds, set, options)
    expect(type(from) == "number", "start: argument 1 (from)", "a number", from)
    expect(type(to) == "number", "start: argument 2 (to)", "a number", to)
    expect(is_time(seconds), "start: argument 3 (seconds)", "a time", seconds)
    expect(type(set) == "function", "start: argument 4 (set)", "a function", set)
    expect_options("start: argument 5 (options)", tween_options, options)
    return (start_tween(seconds, function(amount) set(mix(from, to, amount)) end, options))
end

function tween.fields(target, goals, seconds, options)
    expect(type(target) == "table", "fields: argument 1 (target)", "a table", target)
    expect(type(goals) == "table", "fields: argument 2 (goals)", "a table", goals)
    expect(is_time(seconds), "fields: argument 3 (seconds)", "a time", seconds)
    expect_options("fields: argument 4 (options)", tween_options, options)
    local ways = {}
    for key, goal in pairs(goals) do
        expect(type(goal) == "number", "fields: the goal " .. tostring(key), "a number", goal)
        expect(type(target[key]) == "number", "fields: the field " .. tostring(key), "a number", target[key])
        ways[#ways + 1] = { key, target[key], goal }
    end
    return (start_tween(seconds, function(amount)
        for place = 1, #ways do
            local way = ways[place]
            target[way[1]] = mix(way[2], way[3], amount)
        end
    end, options))
end

-- A task waits for one of three things: `left` seconds, `ready()`, or the message `awaited`.

local tasks = setmetatable({}, { __mode = "k" })

local function continue(job, ...)
    job.left, job.ready, job.awaited = nil, nil, nil
    local ok, cause = resume(job.thread, ...)
    job.over = job.over or status(job.thread) == "dead"
    if not ok then
        error(tostring(cause):find("\nstack traceback:") and cause or debug.traceback(job.thread, tostring(cause)), 0)
    end
end

local function advance_task(job, dt)
    job.left = job.left and job.left - dt
    if job.left and job.left > tolerance or job.awaited or job.ready and not job.ready() then
        return
    end
    continue(job)
end

function task.start(body, options)
    expect(type(body) == "function", "start: argument 1 (body)", "a function", body)
    expect_options("start: argument 2 (options)", timer_options, options)
    local job = start({ advance = advance_task, thread = create(body) }, options)
    tasks[job.thread] = job
    continue(job)
    return job
end

local function current_task(name)
    return tasks[running()] or error(name .. ": only a task can wait: wrap this code in task.start(function() ... end)", 3)
end

function task.wait(seconds)
    expect(seconds == nil or is_time(seconds), "wait: argument 1 (seconds)", "a time", seconds)
    current_task("wait").left = seconds
    yield()
end

function task.wait_until(condition)
    expect(type(condition) == "function", "wait_until: argument 1 (condition)", "a function", condition)
    local job = current_task("wait_until")
    if not condition() then
        job.ready = condition
        yield()
    end
end

local function is_moving(sprite) return sprite:exists() and sprite:scripted_movement_running() end

function task.wait_for(other)
    local is_sprite = type(other) == "userdata" and other.scripted_movement_running
    expect(is_sprite or getmetatable(other) == Job, "wait_for: argument 1 (other)",
        "a timer, a tween, a task or a sprite", other)
    local job = current_task("wait_for")
    local busy = is_sprite and is_moving or Job.active
    if busy(other) then
        job.ready = function() return not busy(other) end
        yield()
    end
end

function task.wait_message(id)
    expect(type(id) == "string", "wait_message: argument 1 (id)", "a string", id)
    current_task("wait_message").awaited = id
    return yield()
end

local exports = {}

-- What a job starts waits for the next turn.
function exports.advance(list, dt, real_time)
    for place = 1, #list do
        local job = list[place]
        if job.real_time == real_time and not job.over then
            job.advance(job, dt)
        end
    end
    local kept = 0
    for place = 1, #list do
        local job = list[place]
        list[place] = nil
        if not job.over then
            kept = kept + 1
            list[kept] = job
        end
    end
end

function exports.deliver(list, id, message, sender)
    for place = 1, #list do
        local job = list[place]
        if job.awaited == id and not job.over then
            continue(job, message, sender)
        end
    end
end

return exports
