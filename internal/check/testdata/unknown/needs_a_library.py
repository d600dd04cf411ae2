# check: highlow
import school_colours
