;; The hunt's inner loops. `npm run generate` assembles this into src/generated/scan.wasm.
;; `rollAes`, `rollDrawn` and `rollJava` each make a stretch of rolls, and list its matches.
;;
;; Memory:  0  f64  the Java generator's state
;;          8  i32  the number of matches
;;         64  ...  a piece of keystream or of drawn dice, up to 256 KB, or else for Java:
;;         64  ...    lanes that are being put together
;;       1024  i64    for each jump of 0 to 64 rolls, what it multiplies by and what it adds
;;       4096  ...    a bit for each roll, set for a suspect. Rows are 2,112 bytes apart, so as not to collide in a cache
;;     274432  i32  the matches, each 256 times the number of its roll, plus its face
(module
  (memory (export "memory") 13 13)

  ;; Words over $lastKept are skipped. Any other is a roll, and a match if it is among the $width words from $low.
  ;; Takes 32 words a step, with a bit for each in $kept and $matches. Returns the rolls made.
  (func (export "rollAes") (param $at i32) (param $end i32)
    (param $wordsPerValue i32) (param $lastKept i32) (param $low i32) (param $width i32) (result i32)
    (local $rolls i32) (local $kept i32) (local $matches i32) (local $place i32) (local $listed i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $lastKepts v128) (local $lows v128) (local $widths v128)
    (local.set $lastKepts (i16x8.splat (local.get $lastKept)))
    (local.set $lows (i16x8.splat (local.get $low)))
    (local.set $widths (i16x8.splat (local.get $width)))
    (loop $step
      (local.set $kept (i32.or
        (i8x16.bitmask (i8x16.narrow_i16x8_s
          (i16x8.le_u (local.tee $a (v128.load offset=64 (local.get $at))) (local.get $lastKepts))
          (i16x8.le_u (local.tee $b (v128.load offset=80 (local.get $at))) (local.get $lastKepts))))
        (i32.shl (i8x16.bitmask (i8x16.narrow_i16x8_s
          (i16x8.le_u (local.tee $c (v128.load offset=96 (local.get $at))) (local.get $lastKepts))
          (i16x8.le_u (local.tee $d (v128.load offset=112 (local.get $at))) (local.get $lastKepts)))) (i32.const 16))))
      (if (i32.gt_u (i32.add (local.get $at) (i32.const 64)) (local.get $end))
        (then (local.set $kept (i32.and (local.get $kept) (i32.sub
          (i32.shl (i32.const 1) (i32.shr_u (i32.sub (local.get $end) (local.get $at)) (i32.const 1))) (i32.const 1))))))
      (local.set $a (i16x8.sub (local.get $a) (local.get $lows)))
      (local.set $b (i16x8.sub (local.get $b) (local.get $lows)))
      (local.set $c (i16x8.sub (local.get $c) (local.get $lows)))
      (local.set $d (i16x8.sub (local.get $d) (local.get $lows)))
      ;; Most steps hold no match, which their least word shows.
      (if (v128.any_true (i16x8.sub_sat_u (local.get $widths)
            (i16x8.min_u (i16x8.min_u (local.get $a) (local.get $b)) (i16x8.min_u (local.get $c) (local.get $d)))))
        (then
          (local.set $matches (i32.and (local.get $kept) (i32.or
            (i8x16.bitmask (i8x16.narrow_i16x8_s
              (i16x8.lt_u (local.get $a) (local.get $widths)) (i16x8.lt_u (local.get $b) (local.get $widths))))
            (i32.shl (i8x16.bitmask (i8x16.narrow_i16x8_s
              (i16x8.lt_u (local.get $c) (local.get $widths)) (i16x8.lt_u (local.get $d) (local.get $widths)))) (i32.const 16)))))
          (loop $nextMatch
            (if (local.get $matches)
              (then
                (local.set $place (i32.ctz (local.get $matches)))
                (i32.store offset=274432 (i32.shl (local.get $listed) (i32.const 2)) (i32.or
                  (i32.shl (i32.add (local.get $rolls)
                    (i32.popcnt (i32.shl (local.get $kept) (i32.sub (i32.const 31) (local.get $place))))) (i32.const 8))
                  (i32.add (i32.const 1) (i32.div_u
                    (i32.load16_u offset=64 (i32.add (local.get $at) (i32.shl (local.get $place) (i32.const 1))))
                    (local.get $wordsPerValue)))))
                (local.set $listed (i32.add (local.get $listed) (i32.const 1)))
                (local.set $matches (i32.and (local.get $matches) (i32.sub (local.get $matches) (i32.const 1))))
                (br $nextMatch))))))
      (local.set $rolls (i32.add (local.get $rolls) (i32.popcnt (local.get $kept))))
      (br_if $step (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 64))) (local.get $end))))
    (i32.store (i32.const 8) (local.get $listed))
    (local.get $rolls))

  ;; The piece holds a byte for each die of $rolls rolls: its face less 1. Takes 60 dice a step, which are whole rolls of
  ;; any size, with a bit for each in $same: whether the next die shows the same.
  (func (export "rollDrawn") (param $rolls i32) (param $dice i32) (param $showing i32)
    (local $at i32) (local $end i32) (local $place i32) (local $face i32) (local $listed i32)
    (local $firsts i64) (local $same i64) (local $matches i64) (local $near i64) (local $middle i64) (local $far i64)
    (local.set $end (i32.mul (local.get $rolls) (local.get $dice)))
    ;; A bit for the first die of each roll.
    (local.set $firsts (i64.div_u (i64.const 0x0FFFFFFFFFFFFFFF)
      (i64.sub (i64.shl (i64.const 1) (i64.extend_i32_u (local.get $dice))) (i64.const 1))))
    ;; A match is a run of $dice - 1 such bits. Three shifts make runs of 1 into those: 0 0 0, 1 0 0, 1 0 1, 1 0 2, 1 2 1.
    (local.set $near (i64.extend_i32_u (i32.gt_u (local.get $dice) (i32.const 2))))
    (local.set $middle (select (i64.const 2) (i64.const 0) (i32.eq (local.get $dice) (i32.const 6))))
    (local.set $far (i64.sub (i64.extend_i32_u (i32.sub (local.get $dice) (i32.const 2))) (i64.add (local.get $near) (local.get $middle))))
    (loop $step
      (local.set $same (i64.or
        (i64.extend_i32_u (i32.or
          (i8x16.bitmask (i8x16.eq (v128.load offset=64 (local.get $at)) (v128.load offset=65 (local.get $at))))
          (i32.shl (i8x16.bitmask (i8x16.eq (v128.load offset=80 (local.get $at)) (v128.load offset=81 (local.get $at)))) (i32.const 16))))
        (i64.shl (i64.extend_i32_u (i32.or
          (i8x16.bitmask (i8x16.eq (v128.load offset=96 (local.get $at)) (v128.load offset=97 (local.get $at))))
          (i32.shl (i8x16.bitmask (i8x16.eq (v128.load offset=112 (local.get $at)) (v128.load offset=113 (local.get $at)))) (i32.const 16))))
          (i64.const 32))))
      (local.set $same (i64.and (local.get $same) (i64.shr_u (local.get $same) (local.get $near))))
      (local.set $same (i64.and (local.get $same) (i64.shr_u (local.get $same) (local.get $middle))))
      (local.set $same (i64.and (local.get $same) (i64.shr_u (local.get $same) (local.get $far))))
      (local.set $matches (i64.and (local.get $same) (local.get $firsts)))
      (if (i64.ne (local.get $matches) (i64.const 0))
        (then (loop $nextMatch
          (local.set $place (i32.add (local.get $at) (i32.wrap_i64 (i64.ctz (local.get $matches)))))
          (local.set $face (i32.add (i32.load8_u offset=64 (local.get $place)) (i32.const 1)))
          (i32.store offset=274432 (i32.shl (local.get $listed) (i32.const 2)) (i32.or (local.get $face)
            (i32.shl (i32.add (i32.div_u (local.get $place) (local.get $dice)) (i32.const 1)) (i32.const 8))))
          ;; One that lies past the last roll, or shows another face, is written over.
          (local.set $listed (i32.add (local.get $listed) (i32.and (i32.lt_u (local.get $place) (local.get $end))
            (i32.or (i32.eqz (local.get $showing)) (i32.eq (local.get $face) (local.get $showing))))))
          (br_if $nextMatch (i64.ne (i64.const 0)
            (local.tee $matches (i64.and (local.get $matches) (i64.sub (local.get $matches) (i64.const 1)))))))))
      (br_if $step (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 60))) (local.get $end))))
    (i32.store (i32.const 8) (local.get $listed)))

  ;; java.util.Random's 48-bit state is kept in the top of an i64, where overflow does the masking and next(bits)
  ;; is one shift. Any number of steps is one multiplication and one addition, and the factor for 2^k steps is 1 more
  ;; than a multiple of 2^(k+2). Java's rolls are taken in rows of 2^14. A screen marks the suspects, which are the
  ;; rolls that it cannot rule out by a few bits of their states, and only those are made.

  (global $state (mut i64) (i64.const 0))
  (global $dice (mut i32) (i32.const 0))
  (global $sides (mut i32) (i32.const 0))
  (global $showing (mut i32) (i32.const 0))
  ;; 1 for nextInt, and 2 for nextDouble.
  (global $stepsADie (mut i32) (i32.const 0))
  ;; Whether a face is the remainder of next(31), and not its top bits.
  (global $byRemainder (mut i32) (i32.const 0))

  (func $jump (param $state i64) (param $steps i32) (result i64) (local $times i64) (local $plus i64)
    (local.set $times (i64.const 0x5DEECE66D))
    (local.set $plus (i64.const 0xB0000))
    (loop $nextBit
      (local.set $state (select
        (i64.add (i64.mul (local.get $state) (local.get $times)) (local.get $plus))
        (local.get $state)
        (i32.and (local.get $steps) (i32.const 1))))
      (local.set $plus (i64.add (i64.mul (local.get $plus) (local.get $times)) (local.get $plus)))
      (local.set $times (i64.mul (local.get $times) (local.get $times)))
      (br_if $nextBit (local.tee $steps (i32.shr_u (local.get $steps) (i32.const 1)))))
    (local.get $state))

  (func $factor (param $steps i32) (result i64)
    (i64.sub (call $jump (i64.const 1) (local.get $steps)) (call $jump (i64.const 0) (local.get $steps))))

  ;; The low 32 bits of four states: the one $first steps on, and the next three that are $apart steps apart.
  (func $lowLanes (param $first i32) (param $apart i32) (result v128) (local $lane i32)
    (loop $nextLane
      (i64.store32 offset=64 (i32.shl (local.get $lane) (i32.const 2)) (i64.shr_u
        (call $jump (global.get $state) (i32.add (local.get $first) (i32.mul (local.get $lane) (local.get $apart))))
        (i64.const 16)))
      (br_if $nextLane (i32.lt_u (local.tee $lane (i32.add (local.get $lane) (i32.const 1))) (i32.const 4))))
    (v128.load (i32.const 64)))

  ;; What a jump multiplies such lanes by, and what it adds. Two nested `local.set`s take them, the inner one the last.
  (func $lowJump (param $steps i32) (result v128 v128)
    (i32x4.splat (i32.wrap_i64 (call $factor (local.get $steps))))
    (i32x4.splat (i32.wrap_i64 (i64.shr_u (call $jump (i64.const 0) (local.get $steps)) (i64.const 16)))))

  (func (export "startJava") (param $position f64) (param $dice i32) (param $sides i32) (param $showing i32)
    (param $stepsADie i32) (param $byRemainder i32) (local $rolls i32) (local $steps i32)
    (global.set $state (i64.shl (i64.trunc_f64_u (local.get $position)) (i64.const 16)))
    (global.set $dice (local.get $dice))
    (global.set $sides (local.get $sides))
    (global.set $showing (local.get $showing))
    (global.set $stepsADie (local.get $stepsADie))
    (global.set $byRemainder (local.get $byRemainder))
    (loop $nextJump
      (i64.store offset=1024 (i32.shl (local.get $rolls) (i32.const 4)) (call $factor (local.get $steps)))
      (i64.store offset=1032 (i32.shl (local.get $rolls) (i32.const 4)) (call $jump (i64.const 0) (local.get $steps)))
      (local.set $steps (i32.add (local.get $steps) (i32.mul (local.get $dice) (local.get $stepsADie))))
      (br_if $nextJump (i32.le_u (local.tee $rolls (i32.add (local.get $rolls) (i32.const 1))) (i32.const 64)))))

  ;; How many of the next $steps come before one that nextInt(sides) would draw again. Such a state has every bit set
  ;; from some bit k up. Each further 2^k steps add the same odd multiple of 2^k to a state's low 32 bits. So for each
  ;; of the first 2^k steps, dividing by that odd number gives how much $later bits k to 31 are all set.
  (func (export "stepsToRedraw") (param $steps i32) (result i32)
    (local $spare i32) (local $k i32) (local $period i32) (local $first i32) (local $lane i32) (local $step i32)
    (local $states v128) (local $inverse v128) (local $later v128) (local $highBits v128) (local $limit v128)
    (local $times v128) (local $plus v128) (local $back v128)
    (local.set $spare (i32.rem_u (i32.const 0x80000000) (global.get $sides)))
    (local.set $k (i32.sub (i32.const 49) (i32.clz (i32.sub (local.get $spare) (i32.const 1)))))
    (local.set $period (i32.shl (i32.const 1) (local.get $k)))
    (local.set $highBits (i32x4.splat (i32.sub (i32.const 0) (local.get $period))))
    (local.set $limit (i32x4.splat (local.get $steps)))
    (local.set $states (call $lowLanes (i32.const 1) (i32.const 1)))
    (local.set $inverse (call $inverse (i32x4.shr_u
      (i32x4.sub (call $lowLanes (i32.add (local.get $period) (i32.const 1)) (i32.const 1)) (local.get $states))
      (local.get $k))))
    (local.set $times (local.set $plus (call $lowJump (i32.const 4))))
    ;; From step to step, the odd number grows by the same factor as the state.
    (local.set $back (call $inverse (local.get $times)))
    (loop $nextCandidate
      (loop $fourSteps
        (if (i32.or (i32.ge_u (local.get $first) (local.get $period)) (i32.ge_u (local.get $first) (local.get $steps)))
          (then (return (local.get $steps))))
        (local.set $later (i32x4.mul (v128.andnot (local.get $highBits) (local.get $states)) (local.get $inverse)))
        (local.set $states (i32x4.add (i32x4.mul (local.get $states) (local.get $times)) (local.get $plus)))
        (local.set $inverse (i32x4.mul (local.get $inverse) (local.get $back)))
        (local.set $first (i32.add (local.get $first) (i32.const 4)))
        (br_if $fourSteps (i32.eqz (v128.any_true (i32x4.le_u (local.get $later) (local.get $limit))))))
      (v128.store (i32.const 64) (local.get $later))
      (local.set $lane (i32.const -4))
      (loop $nextLane
        (local.set $step (i32.add (i32.add (local.get $first) (local.get $lane))
          (i32.load (i32.add (i32.const 80) (i32.shl (local.get $lane) (i32.const 2))))))
        (if (i32.lt_u (local.get $step) (local.get $steps))
          (then (if (i32.ge_u
              (i32.wrap_i64 (i64.shr_u (call $jump (global.get $state) (i32.add (local.get $step) (i32.const 1))) (i64.const 33)))
              (i32.sub (i32.const 0x80000000) (local.get $spare)))
            (then (local.set $steps (local.get $step))))))
        (br_if $nextLane (local.tee $lane (i32.add (local.get $lane) (i32.const 1)))))
      (br $nextCandidate))
    (unreachable))

  ;; Right to 24 bits: an odd number is its own inverse to 3, and each of Newton's steps doubles that.
  (func $inverse (param $odd v128) (result v128) (local $inverse v128) (local $bits i32)
    (local.set $inverse (local.get $odd))
    (local.set $bits (i32.const 3))
    (loop $newton
      (local.set $inverse (i32x4.mul (local.get $inverse)
        (i32x4.sub (v128.const i32x4 2 2 2 2) (i32x4.mul (local.get $odd) (local.get $inverse)))))
      (br_if $newton (i32.lt_u (local.tee $bits (i32.shl (local.get $bits) (i32.const 1))) (i32.const 24))))
    (local.get $inverse))

  ;; For faces that are remainders. With an even number of sides, bit 17 of the state is the face's parity, which
  ;; matching dice share. With an odd number, every roll is a suspect. 2^17 rolls later every parity is the same again,
  ;; or every one has flipped, so 8 rows serve for all. $a and $b hold one die of 8 rolls.
  (func (export "screenParity") (param $rolls i32)
    (local $byte i32) (local $die i32) (local $dice i32)
    (local $a v128) (local $b v128) (local $aFirst v128) (local $bFirst v128) (local $aDiffers v128) (local $bDiffers v128)
    (local $times v128) (local $plus v128) (local $farTimes v128) (local $farPlus v128) (local $parity v128)
    (local.set $dice (global.get $dice))
    (local.set $parity (i32x4.splat (select (i32.const 0) (i32.const 0x20000) (i32.and (global.get $sides) (i32.const 1)))))
    (local.set $aFirst (call $lowLanes (i32.const 1) (local.get $dice)))
    (local.set $bFirst (call $lowLanes (i32.add (i32.const 1) (i32.shl (local.get $dice) (i32.const 2))) (local.get $dice)))
    (local.set $times (local.set $plus (call $lowJump (i32.const 1))))
    (local.set $farTimes (local.set $farPlus (call $lowJump (i32.shl (local.get $dice) (i32.const 3)))))
    (loop $eightRolls
      (local.set $a (local.get $aFirst))
      (local.set $b (local.get $bFirst))
      (local.set $aDiffers (local.tee $bDiffers (v128.const i64x2 0 0)))
      (local.set $die (i32.const 1))
      (loop $nextDie
        (local.set $a (i32x4.add (i32x4.mul (local.get $a) (local.get $times)) (local.get $plus)))
        (local.set $b (i32x4.add (i32x4.mul (local.get $b) (local.get $times)) (local.get $plus)))
        (local.set $aDiffers (v128.or (local.get $aDiffers) (v128.xor (local.get $a) (local.get $aFirst))))
        (local.set $bDiffers (v128.or (local.get $bDiffers) (v128.xor (local.get $b) (local.get $bFirst))))
        (br_if $nextDie (i32.lt_u (local.tee $die (i32.add (local.get $die) (i32.const 1))) (local.get $dice))))
      (i32.store8 offset=4096 (i32.add (local.get $byte) (i32.shl (i32.shr_u (local.get $byte) (i32.const 11)) (i32.const 6)))
        (i16x8.bitmask (i16x8.eq (v128.const i64x2 0 0) (i16x8.narrow_i32x4_s
          (v128.and (local.get $aDiffers) (local.get $parity)) (v128.and (local.get $bDiffers) (local.get $parity))))))
      (local.set $aFirst (i32x4.add (i32x4.mul (local.get $aFirst) (local.get $farTimes)) (local.get $farPlus)))
      (local.set $bFirst (i32x4.add (i32x4.mul (local.get $bFirst) (local.get $farTimes)) (local.get $farPlus)))
      (local.set $byte (i32.add (local.get $byte) (i32.const 1)))
      (br_if $eightRolls (i32.and
        (i32.lt_u (i32.shl (local.get $byte) (i32.const 3)) (local.get $rolls))
        (i32.lt_u (local.get $byte) (i32.const 16384))))))

  ;; For faces that are top bits. The states of matching dice lie within one face's width of each other, so this follows
  ;; how far dice 2 to 5 lie from the first; for a die that is not there, that is 0. Such a distance is only multiplied:
  ;; from row to row by 1 + g, where g is a multiple of 2^16. So it moves by a step, the step moves by a growth, and the
  ;; growth stays, since g^3 overflows. Their top 16 bits lose less than 1 a row, and there are 128 rows at most.
  (func (export "screenSpread") (param $rolls i32)
    (local $stepsARoll i32) (local $die i32) (local $lane i32) (local $byte i32) (local $end i32) (local $widest i32)
    (local $aRoll i64) (local $g i64) (local $distance i64) (local $step i64)
    (local.set $stepsARoll (i32.mul (global.get $dice) (global.get $stepsADie)))
    (local.set $aRoll (call $factor (local.get $stepsARoll)))
    (local.set $g (i64.sub (call $factor (i32.shl (local.get $stepsARoll) (i32.const 14))) (i64.const 1)))
    (local.set $end (i32.mul (i32.shr_u (i32.add (local.get $rolls) (i32.const 16383)) (i32.const 14)) (i32.const 2112)))
    ;; With two sides a distance could wrap round, so every roll is a suspect.
    (local.set $widest (select
      (i32.add (i32.div_u (i32.const 65536) (global.get $sides)) (i32.const 130))
      (i32.const 65535)
      (i32.gt_u (global.get $sides) (i32.const 2))))
    (loop $nextDie
      (local.set $die (i32.add (local.get $die) (i32.const 1)))
      (i64.store offset=56 (i32.shl (local.get $die) (i32.const 3)) (select
        (i64.sub (call $jump (global.get $state) (i32.add (i32.mul (local.get $die) (global.get $stepsADie)) (i32.const 1)))
                 (call $jump (global.get $state) (i32.const 1)))
        (i64.const 0)
        (i32.lt_u (local.get $die) (global.get $dice))))
      (br_if $nextDie (i32.lt_u (local.get $die) (i32.const 4))))
    (loop $eightColumns
      (local.set $die (i32.const 0))
      (loop $nextDie
        (local.set $distance (i64.load offset=64 (local.get $die)))
        (local.set $lane (i32.mul (local.get $die) (i32.const 6)))
        (loop $nextLane
          (local.set $step (i64.mul (local.get $distance) (local.get $g)))
          (i64.store16 offset=128 (local.get $lane) (i64.shr_u (local.get $distance) (i64.const 48)))
          (i64.store16 offset=144 (local.get $lane) (i64.shr_u (local.get $step) (i64.const 48)))
          (i64.store16 offset=160 (local.get $lane) (i64.shr_u (i64.mul (local.get $step) (local.get $g)) (i64.const 48)))
          (local.set $distance (i64.mul (local.get $distance) (local.get $aRoll)))
          (br_if $nextLane (i32.and (local.tee $lane (i32.add (local.get $lane) (i32.const 2))) (i32.const 15))))
        (i64.store offset=64 (local.get $die) (local.get $distance))
        (br_if $nextDie (i32.lt_u (local.tee $die (i32.add (local.get $die) (i32.const 8))) (i32.const 32))))
      (call $screenColumns (local.get $byte) (local.get $end) (i16x8.splat (local.get $widest)))
      (local.set $byte (i32.add (local.get $byte) (i32.const 1)))
      (br_if $eightColumns (i32.and
        (i32.lt_u (i32.shl (local.get $byte) (i32.const 3)) (local.get $rolls))
        (i32.lt_u (local.get $byte) (i32.const 2048))))))

  ;; Goes down the rows with 8 columns, and keeps all four distances, $a to $d, in registers.
  (func $screenColumns (param $byte i32) (param $end i32) (param $widest v128)
    (local $a v128) (local $aStep v128) (local $aGrowth v128) (local $b v128) (local $bStep v128) (local $bGrowth v128)
    (local $c v128) (local $cStep v128) (local $cGrowth v128) (local $d v128) (local $dStep v128) (local $dGrowth v128)
    (local $zeros v128)
    (local.set $a (v128.load (i32.const 128)))
    (local.set $aStep (v128.load (i32.const 144)))
    (local.set $aGrowth (v128.load (i32.const 160)))
    (local.set $b (v128.load (i32.const 176)))
    (local.set $bStep (v128.load (i32.const 192)))
    (local.set $bGrowth (v128.load (i32.const 208)))
    (local.set $c (v128.load (i32.const 224)))
    (local.set $cStep (v128.load (i32.const 240)))
    (local.set $cGrowth (v128.load (i32.const 256)))
    (local.set $d (v128.load (i32.const 272)))
    (local.set $dStep (v128.load (i32.const 288)))
    (local.set $dGrowth (v128.load (i32.const 304)))
    (loop $nextRow
      (i32.store8 offset=4096 (local.get $byte) (i16x8.bitmask (i16x8.le_u
        (i16x8.sub
          (i16x8.max_s (i16x8.max_s (i16x8.max_s (i16x8.max_s (local.get $zeros) (local.get $a)) (local.get $b)) (local.get $c)) (local.get $d))
          (i16x8.min_s (i16x8.min_s (i16x8.min_s (i16x8.min_s (local.get $zeros) (local.get $a)) (local.get $b)) (local.get $c)) (local.get $d)))
        (local.get $widest))))
      (local.set $a (i16x8.add (local.get $a) (local.get $aStep)))
      (local.set $aStep (i16x8.add (local.get $aStep) (local.get $aGrowth)))
      (local.set $b (i16x8.add (local.get $b) (local.get $bStep)))
      (local.set $bStep (i16x8.add (local.get $bStep) (local.get $bGrowth)))
      (local.set $c (i16x8.add (local.get $c) (local.get $cStep)))
      (local.set $cStep (i16x8.add (local.get $cStep) (local.get $cGrowth)))
      (local.set $d (i16x8.add (local.get $d) (local.get $dStep)))
      (local.set $dStep (i16x8.add (local.get $dStep) (local.get $dGrowth)))
      (br_if $nextRow (i32.lt_u (local.tee $byte (i32.add (local.get $byte) (i32.const 2112))) (local.get $end)))))

  ;; Makes one roll from the state before it, up to the first die that differs, and lists it if it is a match.
  (func $makeRoll (param $roll i32) (param $state i64) (local $bits i64) (local $dice i32) (local $face i32) (local $wanted i32)
    (local.set $dice (global.get $dice))
    (local.set $wanted (global.get $showing))
    (loop $nextDie
      (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
      (local.set $face (i32.add (i32.const 1) (if (result i32) (i32.eq (global.get $stepsADie) (i32.const 2))
        (then ;; (int) (sides * nextDouble()), where nextDouble() is ((next(26) << 27) + next(27)) / 2^53
          (local.set $bits (i64.shl (i64.shr_u (local.get $state) (i64.const 38)) (i64.const 27)))
          (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
          (i32.trunc_f64_s (f64.mul
            (f64.convert_i64_s (i64.add (local.get $bits) (i64.shr_u (local.get $state) (i64.const 37))))
            (f64.mul (f64.convert_i32_s (global.get $sides)) (f64.const 0x1p-53)))))
        (else ;; nextInt(sides)
          (local.set $bits (i64.shr_u (local.get $state) (i64.const 33)))
          (if (result i32) (global.get $byRemainder)
            (then (i32.rem_u (i32.wrap_i64 (local.get $bits)) (global.get $sides)))
            (else (i32.wrap_i64 (i64.shr_u (i64.mul (local.get $bits) (i64.extend_i32_u (global.get $sides))) (i64.const 31)))))))))
      (local.set $wanted (select (local.get $wanted) (local.get $face) (local.get $wanted)))
      (if (i32.ne (local.get $face) (local.get $wanted)) (then (return)))
      (br_if $nextDie (local.tee $dice (i32.sub (local.get $dice) (i32.const 1)))))
    (i32.store offset=274432 (i32.shl (i32.load (i32.const 8)) (i32.const 2))
      (i32.or (i32.shl (i32.add (local.get $roll) (i32.const 1)) (i32.const 8)) (local.get $face)))
    (i32.store (i32.const 8) (i32.add (i32.load (i32.const 8)) (i32.const 1))))

  ;; Makes the first $rolls of a row that has been screened. No die among them may be one that nextInt draws again.
  (func (export "rollJava") (param $row i32) (param $rolls i32)
    (local $first i64) (local $suspects i64) (local $before i64) (local $state i64)
    (local $toFraction i64) (local $third i64) (local $fraction i64) (local $differs i64)
    (local $at i32) (local $base i32) (local $roll i32)
    (i32.store (i32.const 8) (i32.const 0))
    (local.set $first (global.get $state))
    (global.set $state (call $jump (local.get $first) (i32.mul (local.get $rolls) (i32.mul (global.get $dice) (global.get $stepsADie)))))
    (f64.store (i32.const 0) (f64.convert_i64_u (i64.shr_u (global.get $state) (i64.const 16))))
    ;; Parity leaves many suspects, and their first three dice clear most. next(31) times $toFraction has the remainder,
    ;; as a fraction of the sides, in its top bits. Where it stays 0, nothing is cleared.
    (if (global.get $byRemainder)
      (then
        (local.set $row (i32.and (local.get $row) (i32.const 7)))
        (local.set $toFraction (i64.add (i64.div_u (i64.const -1) (i64.extend_i32_u (global.get $sides))) (i64.const 1)))
        (local.set $third (select (i64.const -1) (i64.const 0) (i32.gt_u (global.get $dice) (i32.const 2))))))
    (local.set $at (i32.mul (local.get $row) (i32.const 2112)))
    (loop $sixtyFourRolls
      (local.set $suspects (i64.load offset=4096 (local.get $at)))
      (block $cleared
        (loop $nextSuspect
          (br_if $cleared (i64.eqz (local.get $suspects)))
          (local.set $roll (i32.wrap_i64 (i64.ctz (local.get $suspects))))
          (local.set $suspects (i64.and (local.get $suspects) (i64.sub (local.get $suspects) (i64.const 1))))
          (local.set $before (i64.add (i64.load offset=1032 (i32.shl (local.get $roll) (i32.const 4)))
            (i64.mul (local.get $first) (i64.load offset=1024 (i32.shl (local.get $roll) (i32.const 4))))))
          (local.set $state (i64.add (i64.mul (local.get $before) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
          (local.set $fraction (i64.mul (i64.shr_u (local.get $state) (i64.const 33)) (local.get $toFraction)))
          (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
          (local.set $differs (i64.xor (local.get $fraction) (i64.mul (i64.shr_u (local.get $state) (i64.const 33)) (local.get $toFraction))))
          (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
          (local.set $differs (i64.or (local.get $differs) (i64.and (local.get $third)
            (i64.xor (local.get $fraction) (i64.mul (i64.shr_u (local.get $state) (i64.const 33)) (local.get $toFraction))))))
          (br_if $nextSuspect (i32.wrap_i64 (i64.shr_u (local.get $differs) (i64.const 57))))
          (if (i32.ge_u (local.tee $roll (i32.add (local.get $base) (local.get $roll))) (local.get $rolls)) (then (return)))
          (call $makeRoll (local.get $roll) (local.get $before))
          (br $nextSuspect)))
      (local.set $first (i64.add (i64.mul (local.get $first) (i64.load (i32.const 2048))) (i64.load (i32.const 2056))))
      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (br_if $sixtyFourRolls (i32.lt_u (local.tee $base (i32.add (local.get $base) (i32.const 64))) (local.get $rolls))))))
