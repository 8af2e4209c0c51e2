local expect = require("expect")

test("require gives the standard libraries", function()
    for _, name in ipairs({ "_G", "coroutine", "debug", "io", "math", "os", "package", "string", "table", "utf8" }) do
        assert(require(name) == _G[name], name)
    end
end)

test("require follows package.path, and gives the file", function()
    package.path = "/usr/share/lua/?.lua;./data/?.lua"
    local module, file = require("own")
    expect.equal({ module.name, file }, { "own", "data/own.lua" })
    expect.error("module 'a.b' not found:\n\tno field package.preload['a.b']\n\tno file '/usr/share/lua/a/b.lua'", require, "a.b")
end)

test("a module runs again once package.loaded has lost it", function()
    local first = require("data.own")
    assert(require("data.own") == first and require("data/OWN") == first)
    package.loaded["data.own"] = nil
    assert(require("data.own") ~= first)
end)

test("require asks package.preload and the game's own searchers", function()
    package.preload.early = function(...) return { ... } end
    table.insert(package.searchers, function() return function(...) return { ... } end, "here" end)
    expect.equal({ (require("early")), (require("late")) }, { { "early", ":preload:" }, { "late", "here" } })
end)

test("a file of the game can be read in every format", function()
    local file <close> = assert(io.open("data/scores.txt"))
    expect.equal({ file:read("l", "n", "n", "L", 3) }, { "Zoë", 12, -0x1p4, " left\r\n", "end" })
    expect.equal({ file:read("a"), file:read(0), file:seek("set", 1), file:read(1) }, { "", nil, 1, "o" })
    expect.error("invalid format", file.read, file, "x")
    file:close()
    expect.equal({ io.type(file), io.type(io.stdout), io.type({}) }, { "closed file", "file" })
    expect.error("closed file", file.read, file)
end)

test("io.lines and dofile name a file that is missing", function()
    local lines = {}
    for line in io.lines("data/scores.txt") do
        lines[#lines + 1] = line
    end
    expect.equal(lines, { "Zoë", "12 -0x1p4 left", "end" })
    expect.error("absent: No such file", io.lines, "absent")
    expect.error("cannot open absent", dofile, "absent")
    expect.equal(loadfile("data\\own.lua", "t", { package = { loaded = {} } }) ~= nil, true)
end)

test("debug shows the game's own functions", function()
    local outer = "up"
    local function probe(first)
        return outer, debug.getinfo(1, "Slf"), { debug.getlocal(1, 1) }, first
    end
    local _, info, variable = probe(7)
    expect.equal({ info.short_src, info.currentline - info.linedefined, info.func }, { "library_test.lua", 1, probe })
    expect.equal({ variable, { debug.getupvalue(probe, 1) } }, { { "first", 7 }, { "outer", "up" } })
end)

test("debug shows nothing of the engine's", function()
    expect.equal({ debug.getupvalue(task.start, 1), debug.getupvalue(screen.scene, 1), debug.getmetatable(screen.scene()) }, {})
    local levels = 0
    tween.start(0, 1, 1, function()
        for level = 2, math.huge do
            local info = debug.getinfo(level, "Sf")
            if not info then
                return
            elseif info.short_src ~= "library_test.lua" then
                levels = levels + 1
                expect.equal(debug.getlocal(level, 1), nil)
                expect.error("only stands for", info.func)
            end
        end
    end)
    assert(levels >= 3)
end)

test("os.time and os.date agree", function()
    local date = os.date("*t", 1e9)
    expect.equal({ os.time(date), os.date("!%Y-%m-%d", 1e9), os.difftime(5, 2) }, { 1e9, "2001-09-09", 3 })
    expect.error("field 'year' missing", os.time, {})
end)
