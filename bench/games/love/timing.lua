-- Runs a game as fast as it can, and prints its best time a frame, in milliseconds. As bench/game_workloads.cpp does.

return function(game, warm_up, rounds, frames)
    local function play(count)
        for _ = 1, count do
            love.event.pump()
            game.update(1 / 60)
            love.graphics.clear()
            game.draw()
            love.graphics.present()
        end
    end
    play(warm_up)
    local best = math.huge
    for _ = 1, rounds do
        local start = love.timer.getTime()
        play(frames)
        best = math.min(best, (love.timer.getTime() - start) * 1000 / frames)
    end
    game.check()
    print(best)
end
