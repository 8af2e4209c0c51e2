#pragma once

#include <list>

#include "audio/mixer.hpp"

namespace tethys::detail {

/// Makes the voices of a game that is rolled back heard.
///
/// The game's voices go by its clock alone, so that it is the same on every machine. This plays each on the
/// device, from its start. A sound that is played again after a rollback goes on without a break, and one
/// that is not is cut.
class Loudspeaker {
public:
    /// `mixer` must outlive it.
    explicit Loudspeaker(Mixer& mixer);
    Loudspeaker(const Loudspeaker&) = delete;
    Loudspeaker& operator=(const Loudspeaker&) = delete;
    ~Loudspeaker();

    /// The steps that were run on a guess are being taken back.
    void take_back_guesses();

    /// Once the game is as it will be shown. `volumes` has the groups whose gains the player has set.
    void update(const Mixer& volumes);
    /// In its place, for steps that are not shown.
    void stay_silent() { heard_.clear(); }

private:
    struct Heard {
        /// Null while a rollback has yet to play it again.
        std::shared_ptr<VoiceState> voice;
        Passage passage;
        std::int64_t start = 0;
        bool guessed = false;
        std::uint32_t seeks = 0;
        /// Null before it has started and after it is over.
        std::unique_ptr<Channel> channel{};
        bool over = false;
    };

    void note_played(const std::shared_ptr<VoiceState>& voice);
    void play(Heard& heard, const Mixer& volumes) const;

    Mixer& mixer_;
    /// From the oldest on.
    std::list<Heard> heard_;
};

}  // namespace tethys::detail
