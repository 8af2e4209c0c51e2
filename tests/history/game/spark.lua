function init(self)
    self.ticks = 0
    timer.after(math.random() / 2, function()
        msg.post("main", "burnt", { ticks = self.ticks })
        self.object:remove()
    end)
end

function fixed_update(self)
    self.ticks = self.ticks + 1
end
