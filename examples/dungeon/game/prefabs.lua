local prefabs = {}

local SCRIPTED = { "chest", "ember", "exit", "gate", "heart", "hermit", "hero", "shrine", "torch" }

local ENEMIES = {
    bat = { animation = "fly", health = 1, speed = 46, sight = 130, recoil = 170 },
    skeleton = { animation = "walk", health = 3, speed = 32, sight = 130, recoil = 150 },
    warden = { animation = "walk", health = 8, speed = 48, sight = 150, recoil = 60, boss = true },
}

---Names each prefab after the class that its objects have in the maps.
function prefabs.define()
    for _, name in ipairs(SCRIPTED) do
        objects.define(name, { script = "actors/" .. name .. ".lua" })
    end
    for name, properties in pairs(ENEMIES) do
        objects.define(name, { script = "actors/enemy.lua", properties = properties })
    end
    objects.define("hud", { script = "interface/hud.lua" })
end

return prefabs
