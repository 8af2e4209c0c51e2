-- `require`, the environments of scripts, and what a reload does to both.

local native, debug = ...
local globals, setmetatable, rawset, rawget, pairs, type, error =
    _G, setmetatable, rawset, rawget, pairs, type, error

local loaded, preload = {}, {}
globals.package = { loaded = loaded, preload = preload }

local callbacks = {
    init = true, fixed_update = true, update = true, on_message = true, on_input = true, on_reload = true,
    final = true, render = true,
}

-- A script's callbacks are its own, and all its other globals are shared.
local script_environment = {
    __index = globals,
    __newindex = function(environment, name, value)
        if callbacks[name] then
            rawset(environment, name, value)
        else
            globals[name] = value
        end
    end,
}

local function copy_data(value, depth)
    if type(value) ~= "table" or depth == 0 then
        return type(value) == "table" or value
    end
    local copy = {}
    for key, item in next, value do
        copy[key] = item ~= value and copy_data(item, depth - 1)
    end
    return copy
end

local function same_data(a, b)
    if type(a) ~= "table" or type(b) ~= "table" then
        return a == b
    end
    for key, item in next, a do
        if not same_data(item, rawget(b, key)) then
            return false
        end
    end
    for key in next, b do
        if rawget(a, key) == nil then
            return false
        end
    end
    return true
end

-- By file: the module's table, and while watching, how its data began.
local modules, loading = {}, {}
local compared_depth = 4

function globals.require(name)
    if type(name) ~= "string" then
        error("require: expected the name of a module, got " .. type(name), 2)
    end
    if loaded[name] ~= nil then
        return loaded[name]
    end
    if preload[name] then
        loaded[name] = preload[name](name) or true
        return loaded[name]
    end
    local file, cause = native.find_module(name)
    if not file then
        error(cause, 2)
    elseif loading[file] then
        error("require: " .. name .. " needs itself, directly or through other modules", 2)
    elseif not modules[file] then
        loading[file] = true
        local _ <close> = setmetatable({}, { __close = function() loading[file] = nil end })
        local value = native.compile(file)(name, file)
        modules[file] = { value = value == nil or value, name = name }
        modules[file].first = native.watching() and copy_data(value, compared_depth)
    end
    loaded[name] = modules[file].value
    return loaded[name]
end

-- The new functions refer to the new table, and the game holds the old one.
local function redirect_upvalues(fresh, old)
    for _, item in next, fresh do
        for place = 1, type(item) == "function" and 255 or 0 do
            local name, value = debug.getupvalue(item, place)
            if not name then
                break
            elseif value == fresh then
                debug.setupvalue(item, place, old)
            end
        end
    end
end

local exports = {}

-- Takes its new functions, and only that data which the file now starts differently.
function exports.reload_module(file)
    local module = modules[file]
    if not module then
        return false
    end
    local old, fresh = module.value, native.compile(file)(module.name, file)
    local first = copy_data(fresh, compared_depth)
    if type(old) == "table" and type(fresh) == "table" then
        redirect_upvalues(fresh, old)
        for key, item in next, fresh do
            if type(item) == "function" or not same_data(first[key], module.first[key]) or rawget(old, key) == nil then
                rawset(old, key, item == fresh and old or item)
            end
        end
    elseif fresh ~= nil then
        module.value, loaded[module.name] = fresh, fresh
    end
    module.first = first
    return true
end

-- Runs a script's file, and gives the table of its callbacks. If that fails, those it had before stay.
function exports.run_script(file, environment)
    environment = environment or setmetatable({}, script_environment)
    local chunk, earlier, done = native.compile(file), {}, false
    debug.setupvalue(chunk, 1, environment)
    for name in pairs(callbacks) do
        earlier[name] = rawget(environment, name)
        rawset(environment, name, nil)
    end
    local _ <close> = setmetatable({}, { __close = function()
        for name in pairs(done and {} or callbacks) do
            rawset(environment, name, earlier[name])
        end
    end })
    chunk()
    done = true
    return environment
end

return exports
