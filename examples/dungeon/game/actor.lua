local actor = {}

---Gives an object its sprite, where the map has put it, and the sheet named after its prefab.
---@param self table A script's instance, which gets `sheet` and `sprite`.
---@param animation string
---@param collider? Collider
function actor.appear(self, animation, collider)
    local marker = self.object:marker()
    self.sheet = assets.animations("art/" .. self.object:type() .. ".json")
    self.sprite = marker.layer:add_sprite({ position = marker.position })
    self.object:set_sprite(self.sprite)
    actor.play(self, animation)
    if collider then
        self.sprite:set_collider(collider)
    end
end

---@param self table
---@param animation string
function actor.play(self, animation)
    self.sprite:play(self.sheet:tag(animation))
end

---@param sprite Sprite
---@param x number
---@param y number
---@return number dx, number dy, number distance The way to that point, as a unit vector and a length.
function actor.toward(sprite, x, y)
    local from_x, from_y = sprite:position()
    local dx, dy = x - from_x, y - from_y
    local distance = math.sqrt(dx * dx + dy * dy)
    if distance == 0 then
        return 0, 0, 0
    end
    return dx / distance, dy / distance, distance
end

---@param sprite Sprite
---@param source { x: number, y: number }
---@param speed number
function actor.knock_back(sprite, source, speed)
    local dx, dy = actor.toward(sprite, source.x, source.y)
    sprite:set_velocity(-dx * speed, -dy * speed)
end

---@param attacker Sprite
---@param victim Sprite
function actor.hurt(attacker, victim)
    local x, y = attacker:position()
    msg.post(objects.owner_of(victim):address(), "hurt", { x = x, y = y })
end

return actor
