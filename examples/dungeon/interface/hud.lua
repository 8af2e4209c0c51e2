local progress = require("game.progress")

local SPACING = 13

local function add_icon(self, name, slot)
    local image = assets.image("art/" .. name .. ".png")
    return self.bar:drawings():add_image({ image = image }, { position = { (slot - 1) * SPACING, 0 } })
end

function init(self)
    self.bar = screen.view():drawings():add_composite({ position = { 6, 6 }, visible = false })
    self.hearts = {}
    for slot = 1, progress.MAX_HEALTH do
        add_icon(self, "heart_empty", slot)
        self.hearts[slot] = add_icon(self, "heart", slot)
    end
    self.key = add_icon(self, "key", progress.MAX_HEALTH + 1.5)
end

function update(self)
    local state = progress.current()
    self.bar:set_visible(objects.find("main"):script().room ~= nil)
    self.key:set_visible(progress.cell_of("key") ~= nil)
    for slot, heart in ipairs(self.hearts) do
        heart:set_visible(slot <= state.health)
    end
end
