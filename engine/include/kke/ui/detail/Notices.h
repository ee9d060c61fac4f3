#pragma once

#include <kke/ui/Canvas.h>

#include <string>
#include <vector>

namespace kke {

enum class NoticeKind { Info, Warning, Error };

/// Cards at the bottom right for what the player should know. A few show at a time, and the rest wait their turn.
class Notices {
public:
    /// `seconds` may be kInfinity; 0 picks a time long enough to read it. Words already waiting are not added again.
    void post(NoticeKind kind, std::string words, float seconds = 0);

    /// Ages those that show by one tick.
    void tick();

    void clear() { m_notices.clear(); }
    [[nodiscard]] bool empty() const { return m_notices.empty(); }

    void draw(Canvas& canvas) const;

private:
    struct Notice {
        NoticeKind kind = NoticeKind::Info;
        std::string words;
        float secondsLeft = 0;
    };

    std::vector<Notice> m_notices;
};

} // namespace kke
