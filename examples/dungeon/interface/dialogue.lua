local WIDTH, HEIGHT, MARGIN = 320, 44, 9

local function add_box()
    local box = screen.view():drawings():add_composite({ pin = { 0.5, 1 }, position = { -WIDTH / 2, -HEIGHT - 8 } })
    box:drawings():add_image({
        image = assets.image("art/panel.png"), size = { WIDTH, HEIGHT }, fit = "nine_slice", borders = { 4, 4, 4, 4 },
    })
    local text = box:drawings():add_text(
        { style = { size = 9, color = "#f4e8d0", width = WIDTH - 2 * MARGIN } },
        { position = { MARGIN, MARGIN } }
    )
    return box, text
end

local function say_next_line(self)
    local line = table.remove(self.lines, 1)
    if line then
        audio.play("sound/talk.wav")
        self.text:set_text(line)
        self.text:reveal({ per_second = 50, sentence_pause = 0.2 })
    else
        self.box:remove()
        self.box, self.text, self.lines = nil, nil, nil
        msg.post("main", "resume")
    end
end

function on_message(self, id, message)
    if id == "say" then
        self.box, self.text = add_box()
        self.lines = {}
        for line in message.text:gmatch("[^\n]+") do
            self.lines[#self.lines + 1] = line
        end
    end
    if self.lines then
        say_next_line(self)
    end
end

function on_input(self, action, event)
    if not (self.text and event.pressed and (action == "talk" or action == "attack")) then
        return false
    end
    if self.text:revealing() then
        self.text:finish_reveal()
    else
        msg.post("#", "next")
    end
    return true
end
