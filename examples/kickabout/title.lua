-- Offline, F1 opens a form from which a player hosts a match or joins one.
if net.online() then
    return
end

local form

local function open_form()
    form = ui.add_dialog({ title = "Play online" })
    local name = form:add_text_box({ placeholder = "Your name", max_length = 12 })
    local address = form:add_text_box({ text = "ws://127.0.0.1:7778" })
    local code = form:add_text_box({ placeholder = "The room's code" })
    local function add_button(row, text, go)
        row:add_button({ text = text, on_click = function()
            local worked, mistake = pcall(go, { address = address:text(), code = code:text(), name = name:text() })
            if not worked then
                ui.toast((mistake:gsub("^%a+: ", "")), 5)
            end
        end })
    end
    local row = form:add_stack({ row = true })
    add_button(row, "Host", net.host)
    add_button(row, "Join", net.join)
end

ui.toast("W, A, S, D and Space; the arrows and Enter; or gamepads.\nF1 plays online.", 5)
keyboard.on_key(function(key, action)
    if key == "f1" and action == "pressed" and not (form and form:exists()) then
        open_form()
    end
end)
