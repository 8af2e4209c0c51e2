-- The games of the folders beside this one, for LÖVE 11. Its arguments are a game's name and those of timing.lua.

function love.run()
    require("timing")(require(arg[2]), tonumber(arg[3]), tonumber(arg[4]), tonumber(arg[5]))
    io.stdout:flush()
    -- Mesa crashes on destroying a context that draws nothing.
    require("ffi").cdef("void _exit(int)")
    require("ffi").C._exit(0)
end

function love.errorhandler(message)
    print(message)
    os.exit(1)
end
