-- The finding of modules, the environments of scripts, and what a reload does to both.

local native, debug = ...
local globals, setmetatable, rawset, rawget, pairs, type, error =
    _G, setmetatable, rawset, rawget, pairs, type, error

local package, loaded = package, package.loaded
package.path, package.cpath, package.config = "?.lua;?/init.lua", "", "/\n;\n?\n!\n-\n"

local callbacks = {
    init = true, fixed_update = true, update = true, on_message = true, on_input = true, on_reload = true,
    on_load = true, final = true, render = true,
}

-- A script's callbacks are its own, and all its other globals are shared.
local script_environment = {
    __index = globals,
    __newindex = function(environment, name, value)
        local guards = rawget(globals, name) == nil and debug.getmetatable(globals)
        local guard = guards and rawget(guards, "__newindex")
        if callbacks[name] then
            rawset(environment, name, value)
        elseif type(guard) == "function" then
            -- As a tail call, since one that checks globals looks at who has called it.
            return guard(globals, name, value)
        else
            globals[name] = value
        end
    end,
}

-- Goes through all that a run of a file has made, and has it refer to the old `twins` of its tables, which are the
-- ones that the game holds. Gives how each table begins.
local function adopt(root, run, twins)
    local beginnings, seen = {}, {}
    local function visit(value)
        if seen[value] or not native.is_newer(value, run) then
            return twins[value] or value
        end
        seen[value] = true
        if type(value) == "table" then
            local beginning = {}
            beginnings[twins[value] or value] = beginning
            for key, item in next, value do
                beginning[key] = visit(item)
                rawset(value, key, beginning[key])
            end
            debug.setmetatable(value, visit(debug.getmetatable(value)))
        else
            for place = 1, debug.getinfo(value, "u").nups do
                debug.setupvalue(value, place, visit((select(2, debug.getupvalue(value, place)))))
            end
        end
        return twins[value] or value
    end
    visit(root)
    return beginnings
end

-- Brings into `old` all in which `fresh` differs from how `old` began, and says whether any of that is data.
local function merge(old, fresh, beginnings, run, twins)
    local before, differs = beginnings[old], false
    beginnings[old], twins[fresh] = nil, old
    for key, item in next, fresh do
        local was = before[key]
        local inner = type(item) == "table" and beginnings[was] and not twins[item] and native.is_newer(item, run)
            and merge(was, item, beginnings, run, twins)
        item = twins[item] or item
        if inner or item ~= was then
            differs = differs or type(item) ~= "function"
            rawset(old, key, item)
        end
    end
    for key in next, before do
        if rawget(fresh, key) == nil then
            differs = true
            rawset(old, key, nil)
        end
    end
    return differs
end

-- What a file starts outside its functions would be there twice after a reload, so that ends first.
-- `name` is that of a module, and `environment` that of an object's script.
local function run_file(file, chunk, name, environment)
    native.cancel_jobs_of(file)
    native.enter_file(file)
    local _ <close> = setmetatable({}, { __close = native.leave_file })
    if environment then
        chunk()
        native.note_file_run("", environment)
        return nil
    end
    local value = chunk(name, file)
    native.note_file_run(name, value == nil and loaded[name] or value)
    return value
end

-- By file: the module's table, and while watching, how its tables began.
local modules, loading = {}, {}

local function load_module(file, name)
    local earlier = modules[file]
    if loading[file] then
        error("require: " .. name .. " needs itself, directly or through other modules", 3)
    elseif earlier and loaded[earlier.name] then
        -- Another spelling of its name.
        return loaded[earlier.name]
    end
    loading[file] = true
    local _ <close> = setmetatable({}, { __close = function() loading[file] = nil end })
    local run = native.compile(file)
    local value = run_file(file, run, name)
    local given = value == nil and loaded[name] or value
    modules[file] = { value = given, name = name, beginnings = native.watching() and adopt(given, run, {}) or {} }
    return value
end

local function search_path(name, path, separator, replacement)
    for place, value in ipairs({ name or false, path or false, separator or "", replacement or "" }) do
        if type(value) ~= "string" then
            error(("bad argument #%d to 'searchpath' (string expected)"):format(place), 2)
        end
    end
    if separator ~= "" then
        name = name:gsub((separator or "."):gsub("%p", "%%%0"), function() return replacement or "/" end)
    end
    local tried = {}
    for template in (path .. ";"):gmatch("(.-);") do
        local file = template:gsub("%?", function() return name end)
        if native.find_file(file) then
            return file
        end
        tried[#tried + 1] = "no file '" .. file .. "'"
    end
    return nil, table.concat(tried, "\n\t")
end

package.searchpath = search_path

package.searchers[2] = function(name)
    local found, tried = search_path(name, type(package.path) == "string" and package.path
        or error("'package.path' must be a string", 3))
    local file = found and native.find_file(found)
    return file and function() return load_module(file, name) end or tried, file
end

local exports = { of_modules = { script_environment = script_environment } }
local require = require

function exports.value_of_module(file)
    return modules[file] and modules[file].value
end

-- For a file that a save names. True if it is an object's script, which has yet to be run.
function exports.run_if_there(file, name)
    local is_there = native.find_file(file) == file
    if is_there and name ~= "" and search_path(name, package.path) then
        require(name)
    end
    return is_there and name == ""
end

local function is_alike(one, other)
    if type(one) ~= "table" or type(other) ~= "table" then
        return one == other
    end
    for key, value in next, other do
        if not is_alike(rawget(one, key), value) then
            return false
        end
    end
    for key in next, one do
        if other[key] == nil then
            return false
        end
    end
    return true
end

function exports.follow_properties(self, before, now)
    for _, properties in ipairs({ before, now }) do
        for key in next, properties do
            if key ~= "object" and not is_alike(before[key], now[key]) and is_alike(rawget(self, key), before[key]) then
                rawset(self, key, now[key])
            end
        end
    end
end

-- Takes its new functions, and only that data which the file now starts differently.
function exports.reload_module(file)
    local module = modules[file]
    if not module then
        return false
    end
    local run, twins = native.compile(file), {}
    local fresh = run_file(file, run, module.name)
    if module.beginnings[module.value] and type(fresh) == "table" then
        merge(module.value, fresh, module.beginnings, run, twins)
    elseif fresh ~= nil then
        module.value, loaded[module.name] = fresh, fresh
    end
    module.beginnings = adopt(fresh, run, twins)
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
    run_file(file, chunk, nil, environment)
    done = true
    return environment
end

return exports
