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

local function converse(self, speech)
    local box, text = add_box()
    self.text = text
    for line in speech:gmatch("[^\n]+") do
        audio.play("sound/talk.wav")
        text:set_text(line)
        text:reveal({ per_second = 50, sentence_pause = 0.2 })
        task.wait_message("next")
    end
    self.text = nil
    box:remove()
    msg.post("main", "resume")
end

function on_message(self, id, message)
    if id == "say" then
        task.start(function() converse(self, message.text) end)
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
