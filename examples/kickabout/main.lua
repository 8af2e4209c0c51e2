-- Football for two to four. Odd players play from left to right, and even ones the other way.
-- This is the whole game. It has no network code, and plays the same at one keyboard and online.
local pitch = require("pitch")
local sounds = require("sounds")
require("title")

local REACH = 26

local function show_score(self)
    self.board:set_text(("%d : %d"):format(self.score[1], self.score[2]))
end

local function kick_off(self)
    pitch.put(self.ball, pitch.width / 2, pitch.height / 2)
    for number, footballer in pairs(self.footballers) do
        pitch.put(footballer, pitch.place_of(number))
    end
end

local function kick(self, body)
    local x, y = body:position()
    local ball_x, ball_y = self.ball:body():position()
    if vec2.length(ball_x - x, ball_y - y) < REACH then
        local away_x, away_y = vec2.normalized(ball_x - x, ball_y - y)
        self.ball:body():set_velocity(380 * away_x, 380 * away_y)
        self.sounds.kick:play()
    end
end

local function steer(self, footballer, player)
    local body, x, y = footballer:body(), player:vector("move")
    body:apply_force(900 * x * body:mass(), 900 * y * body:mass())
    if player:pressed("kick") then
        kick(self, body)
    end
end

function init(self)
    pitch.build()
    self.sounds = sounds.make()
    self.ball, self.footballers, self.score = pitch.add_ball(), {}, { 0, 0 }
    local style = { size = 20, bold = true, outline_width = 1.5 }
    self.board = screen.view():drawings():add_text({ style = style, anchor = { 0.5, 0 } }, { pin = { 0.5, 0 } })
    show_score(self)
    screen.camera():follow(self.ball, { smoothing = 3 })

    input.on_player_changed(function(number, present)
        if present then
            self.footballers[number] = pitch.add_footballer(number, input.player(number):name())
        else
            self.footballers[number]:remove()
            self.footballers[number] = nil
        end
    end)
    input.on_command(function(_, id)
        if id == "restart" then
            self.score = { 0, 0 }
            show_score(self)
            kick_off(self)
        end
    end)
end

function fixed_update(self)
    for number, footballer in pairs(self.footballers) do
        steer(self, footballer, input.player(number))
    end
    local team = pitch.scorer(self.ball:body():position())
    if team then
        self.score[team] = self.score[team] + 1
        self.sounds.goal:play()
        screen.view():effects():flash()
        show_score(self)
        kick_off(self)
    end
end
