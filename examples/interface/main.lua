-- Rich text, and the widgets that the dungeon does not use.

local function new_gem(color)
    return target.draw(16, 16, function(canvas)
        canvas:draw_shape({ polygon = { { 8, 0 }, { 16, 6 }, { 8, 16 }, { 0, 6 } }, fill = color })
    end)
end

local function add_rich_text(page)
    page:add_label({
        text = "[size=150%][b]Rich text[/b][/size] has [color=#ffc060]colours[/color], [i]slants[/i], [img=gem] pictures, "
            .. "[wave]waves[/wave] and [link=shop]links[/link], and wraps as [u]one paragraph[/u].",
        markup = true,
        on_link = function(place) ui.toast("To the " .. place) end,
    })
    local name = "[b]Ash[/b]"
    page:add_label({ text = lang.tr("[i]{name}[/i] stays text.", { name = name }), markup = true })
    page:add_text_box({ placeholder = "A letter home", lines = 3, max_length = 2000 })
end

-- A dial, which the arrows and the pointer turn.
local function add_dial(page)
    local angle, dial = 0, nil
    local function turn_to(degrees)
        angle = degrees
        dial:redraw()
    end
    dial = page:add_custom({
        content_size = { 80, 80 },
        on_draw = function(canvas, state)
            local knob = { 40 + 26 * math.cos(math.rad(angle)), 40 + 26 * math.sin(math.rad(angle)) }
            canvas:draw_shape({ center = { 40, 40 }, radius = 36, fill = state.hovered and "#435069" or "#323c4e" })
            canvas:draw_shape({ center = knob, radius = 6, fill = "#3d8be0" })
        end,
        on_drag = function(x, y) turn_to(math.deg(math.atan(y - 40, x - 40))) end,
        on_command = function(command)
            if command == "left" or command == "right" then
                turn_to(angle + (command == "left" and -15 or 15))
                return true
            end
        end,
    }, { tooltip = "A widget of the game's own" })
end

local function add_workshop(page)
    local gems = { { image = new_gem("#e8625a"), text = "3", tooltip = "Rubies" }, { image = new_gem("#3fa7d6") }, {}, {} }
    local row = page:add_stack({ row = true, gap = 16 })
    row:add_grid({ items = gems, columns = 2 }, { drag_as = "gems" })
    row:add_image({ image = new_gem("#808890") }, {
        size = { 64, 64 },
        tooltip = "Drop a gem here",
        on_drop = function(source, from) ui.toast(("Cell %d of the %s"):format(from, source)) end,
    })
    add_dial(row)
    page:add_drop_down({ choices = { "Cut", "Polish", "Set in gold" } })
    page:add_button({
        text = "Throw away",
        on_click = function()
            ui.add_menu({ items = { { text = "One" }, { text = "All" } }, beside = { page:find_button("Throw away"):bounds() } })
        end,
    }, { style = { control = "#8a3030", hovered = "#b04040" } })
end

function init()
    ui.set_theme({ text = { pictures = { gem = new_gem("#59cd90") } } })
    local columns = ui.add_stack({ row = true, align = "start", gap = 20, panel = true }, { pin = { 0.5, 0.5 } })
    add_rich_text(columns:add_stack({}, { size = { 270, 0 } }))
    local tabs = columns:add_tabs({}, { size = { 390, 0 } })
    add_workshop(tabs:add_tab("Workshop"))
    tabs:add_tab("Options"):add_options_page({ actions = { { name = "move.up", text = "Up" } } })
    columns:focus()
end
