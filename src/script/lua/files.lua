-- `io`, `loadfile` and `dofile`. They read the game's own files, and write only to standard output and error.

local native = ...
local globals, io, type, error, setmetatable, load = _G, _G.io, type, error, setmetatable, load
local pack, unpack, max, tointeger = table.pack, table.unpack, math.max, math.tointeger

-- By file: `text`, `place` and `binary` for one that is read, or `write`. False once it is closed.
local states = setmetatable({}, { __mode = "k" })
local methods = {}
local File = { __index = methods, __name = "FILE*" }

local function new_file(state)
    local file = setmetatable({}, File)
    states[file] = state
    return file
end

local function bad_argument(place, name, cause, level)
    error(("bad argument #%d to '%s' (%s)"):format(place, name, cause), level + 1)
end

local function state_of(file, name)
    if states[file] == nil then
        bad_argument(1, name, "FILE* expected, got " .. type(file), 3)
    end
    return states[file] or error("attempt to use a closed file", 3)
end

local function expect_text(value, place, name)
    if type(value) ~= "string" and type(value) ~= "number" then
        bad_argument(place, name, "string expected, got " .. type(value), 3)
    end
end

-- Reading. Each gives a value, and where the next begins.

local readers = {}

function readers.a(text, place) return text:sub(place), max(place, #text + 1) end

function readers.L(text, place)
    local last = text:find("\n", place, true) or #text
    return place <= #text and text:sub(place, last) or nil, max(place, last + 1)
end

-- In text, without the carriage return either, as a file may have been saved on Windows.
function readers.l(text, place, _, binary)
    local line, after = readers.L(text, place)
    return line and line:match(binary and "^(.-)\n" or "^(.-)\r?\n") or line, after
end

function readers.n(text, place)
    local start = text:match("^%s*()", place) or place
    local hexadecimal = text:match("^[-+]?0[xX]%x*%.?%x*()", start)
    local after = hexadecimal or text:match("^[-+]?%d*%.?%d*()", start) or start
    after = text:match(hexadecimal and "^[pP][-+]?%d*()" or "^[eE][-+]?%d*()", after) or after
    return tonumber(text:sub(start, after - 1)), after
end

local function read_bytes(text, place, count)
    local bytes = text:sub(place, place + math.min(count, #text) - 1)
    return place <= #text and bytes or nil, place + #bytes
end

function methods.read(file, ...)
    local state, results = state_of(file, "read"), pack(...)
    if not state.text then
        return nil, "Bad file descriptor", 9
    end
    for place = 1, max(results.n, 1) do
        local format = results.n == 0 and "l" or results[place]
        local read = math.type(format) and tointeger(format) and format >= 0 and read_bytes
            or type(format) == "string" and readers[format:match("^%*?(.?)")]
            or bad_argument(place, "read", "invalid format", 2)
        results[place], state.place = read(state.text, state.place, format, state.binary)
        if results[place] == nil then
            return unpack(results, 1, place)
        end
    end
    return unpack(results, 1, max(results.n, 1))
end

function methods.lines(file, ...)
    state_of(file, "lines")
    local formats = pack(...)
    return function() return methods.read(file, unpack(formats, 1, formats.n)) end
end

function methods.seek(file, whence, offset)
    local state = state_of(file, "seek")
    local starts = { set = 0, cur = (state.place or 1) - 1, ["end"] = #(state.text or "") }
    local start = starts[whence or "cur"] or bad_argument(1, "seek", "invalid option '" .. tostring(whence) .. "'", 2)
    local position = start + (tointeger(offset or 0) or bad_argument(2, "seek", "whole number expected", 2))
    if not state.text or position < 0 then
        return nil, "Invalid argument", 22
    end
    state.place = position + 1
    return position
end

-- Writing, which is never buffered.

function methods.write(file, ...)
    local state, parts = state_of(file, "write"), pack(...)
    if not state.write then
        return nil, "Bad file descriptor", 9
    end
    for place = 1, parts.n do
        expect_text(parts[place], place, "write")
        parts[place] = math.type(parts[place]) == "float" and ("%.14g"):format(parts[place]) or parts[place]
    end
    state.write(table.concat(parts))
    return file
end

function methods.flush(file) return state_of(file, "flush") and file end
function methods.setvbuf(file) return state_of(file, "setvbuf") and true end

function methods.close(file)
    if state_of(file, "close").write then
        return nil, "cannot close standard file"
    end
    states[file] = false
    return true
end

function File.__close(file) return states[file] and methods.close(file) end
function File.__tostring(file) return states[file] and ("file (%p)"):format(file) or "file (closed)" end

local stdout = new_file({ write = native.print })
io.stdout, io.stderr = stdout, new_file({ write = native.print_error })

function io.write(...) return methods.write(stdout, ...) end
function io.flush() return stdout end
function io.close(file) return methods.close(file or stdout) end
function io.type(file) return states[file] and "file" or states[file] == false and "closed file" or nil end

-- Opening.

function io.open(path, mode)
    expect_text(path, 1, "open")
    if mode ~= nil and not tostring(mode):find("^[rwa]%+?b*$") then
        bad_argument(2, "open", "invalid mode", 2)
    elseif mode ~= nil and not mode:find("^rb*$") then
        return nil, path .. ": a game's files can only be read; keep what it writes with saves.save", 13
    end
    local file = native.find_file(path)
    if not file then
        return nil, path .. ": No such file or directory", 2
    end
    local text, binary = native.read_file(file), mode == "rb"
    return new_file({ text = binary and text or text:gsub("^\xEF\xBB\xBF", ""), place = 1, binary = binary })
end

function io.lines(path, ...)
    expect_text(path, 1, "lines")
    local file, cause = io.open(path)
    return methods.lines(file or error(cause, 2), ...), nil, nil, file
end

function globals.loadfile(path, mode, ...)
    expect_text(path, 1, "loadfile")
    local file = native.find_file(path)
    if not file then
        return nil, "cannot open " .. path
    end
    local text = native.read_file(file):gsub("^\xEF\xBB\xBF", ""):gsub("^#[^\n]*", "")
    return load(text, "@" .. file, mode, ...)
end

function globals.dofile(path)
    expect_text(path, 1, "dofile")
    local chunk, cause = globals.loadfile(path)
    return (chunk or error(cause, 0))()
end

return {}
