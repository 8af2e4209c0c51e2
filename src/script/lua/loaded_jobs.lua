-- Checks the jobs that a load has brought back. One may have lost its function to a patch, or be damaged.

local native = ...
local names, turn, type, getmetatable, pcall, ipairs = native.of_jobs, native.turn, type, getmetatable, pcall, ipairs

local function is_job(value) return type(value) == "table" and getmetatable(value) == names.Job end

local function is_action(value) return type(value) == "function" or type(value) == "string" end

local function lasts(track, at_least)
    local is_track, _, duration = pcall(native.read_track, track)
    return is_track and duration >= at_least
end

local function has_ways(job)
    for _, way in ipairs(type(job.target) == "table" and type(job.ways) == "table" and job.ways or { false }) do
        if type(way) ~= "table" or way[1] == nil or type(way[2]) ~= "number" or type(way[3]) ~= "number" then
            return false
        end
    end
    return true
end

local checks = {}

checks[names.timer] = function(job)
    return lasts(job.track, job.repeats and 1e-4 or 0) and is_action(job.call)
        and (job.message == nil or type(job.message) == "table")
end

checks[names.tween] = function(job)
    return lasts(job.track, 0) and (job.ways and has_ways(job)
        or not job.ways and type(job.set) == "function" and type(job.from) == "number" and type(job.to) == "number")
end

checks[names.waiting] = function(job)
    return (job.track == nil or lasts(job.track, 0)) and (job.other == nil or is_job(job.other))
        and (type(job.thread) == "thread" or job.ready == nil and native.is_whole_sequence(job))
end

local function can_go_on(job, list)
    local check = checks[job.advance]
    return job.list == list and check and check(job) and (job.on_complete == nil or is_action(job.on_complete))
        and (job.whole == nil or is_job(job.whole)) and (job.waits == nil or math.type(job.waits) == "integer")
        and (job.tied_to == nil or type(job.tied_to) == "userdata" and pcall(function() return job.tied_to:exists() end))
end

local exports = {}

-- Gives the list that a script is to have. `live` is the one that it had, and the rest are jobs that a patch has added.
function exports.settle_jobs(live, list, ...)
    turn.loads = turn.loads + (live and turn.list == live and 1 or 0)
    list = type(list) == "table" and list or ... and {} or nil
    if not list then
        return nil
    end
    setmetatable(list, nil)
    for _, job in ipairs({ ... }) do
        job.list, list[#list + 1] = list, job
    end
    local had_awaiting = list.awaiting
    list.at, list.awaiting = math.type(list.at) == "integer" and list.at >= 0 and list.at or nil, had_awaiting and {}
    for place = 1, #list do
        local job = list[place]
        if not is_job(job) then
            list[place] = native.ended_job()
        elseif not job.over and not can_go_on(job, list) then
            job.over, job.awaited = true, nil
        elseif job.awaited then
            native.await(job, job.awaited)
        end
    end
    return list
end

return exports
