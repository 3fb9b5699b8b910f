## Zoo Panic together: choosing it

play-race = Carrera
    .note = Gana quien lleve más animales a casa.
play-together = En equipo
    .note = Todos los animales a casa antes de que lleguen las visitas. También a solas.
shelf-visitors = Las visitas llegaron antes

## What to do next

team-roll = ¡{ $name }, tira los dados!
team-roll-first = Primero tira los dados.
team-towards-pen = Toca un dadito. ¡Ve a un arbusto!
team-towards-home = Toca un dadito. ¡Ve a su jaula!
team-move-home = ¡Toca el corazón y llegaréis a casa!

## The guided game

hint-roll-two = Toca los dados para tirar los dos.
hint-pick-die = Solo usas un dado. ¡Este abre una jaula!
hint-visitors = El autobús se acerca cada turno. ¡Tira!
hint-get-closer = Ningún dado llega a su casa. ¡Acércate!

## What is happening

staff-first = Pipa
staff-second = Beto
team-opening = El autobús de las visitas ya viene. ¡Todos a casa antes de que llegue a la puerta!
team-lucky = ¡Qué suerte! Uno menos.
die-passed = ¡El otro dado es para { $name }!
    .again = ¡Ahora { $name }!
visitors-halfway = ¡El autobús va por la mitad!
visitors-near =
    { $count ->
        [one] ¡Ya asoma el autobús! Último turno.
       *[other] ¡Pi, pi! Quedan { $count } turnos.
    }
visitors-here = Llega el autobús. ¡Hola a todos!

## The result

team-won = ¡El zoo está listo!
    .words =
        { $count ->
            [0] Todos en casa, justo a tiempo. ¡A las visitas les encanta!
            [one] Todos en casa, con un turno de sobra. ¡A las visitas les encanta!
           *[other] Todos en casa, con { $count } turnos de sobra. ¡A las visitas les encanta!
        }
team-lost = ¡Mira quién sale a saludar!
    .words = { $animal } ha ido al autobús y se ha llevado un helado. ¡Qué risa! ¿Probamos otra vez?

## The mornings

mornings = Ocho mañanas
morning = Mañana { $number }
morning-locked = Primero tienes que ganar la mañana anterior.
morning-task = Se han perdido { $count } animales, y el autobús llega en { $turns } turnos. ¡Llévalos a casa!
morning-win = Acaba antes de que llegue el autobús
morning-spare =
    { $turns ->
        [one] Acaba con un turno de sobra
       *[other] Acaba con { $turns } turnos de sobra
    }

## The rulebook

team-step-roll = Tira dos dados
team-step-walk = Elige uno y anda
team-step-home = Llévalos a casa
team-step-bus = Avanza el autobús
team-rule-goal = Sois un equipo. Ganáis en cuanto todos los animales estén en casa.
team-rule-bus = Después de cada turno, el autobús de las visitas avanza un paso. Cuando llega a la puerta, se acaba el tiempo.
team-rule-dice = Tira dos dados, elige uno y avanza justo ese número. Cada casilla a la que llegas muestra su dado.
team-rule-two-keepers = Mueves a los dos: a { $first } con el dado que elijas, y luego a { $second } con el otro.
team-rule-rest = Quien ya no tiene a nadie que buscar descansa. Quien sigue puede usar cualquier dado.
team-rule-home = Lleva cada animal a su jaula, de uno en uno. Cuando llega a casa, ya no se va.

## Only for a screen reader

roll-dice = Tira los dados
dice-show = Han salido un { $first } y un { $second }.
lead-with-die = { $lead }, con el { $pips }
staff-moves = Mueve { $name }.
staff-carries = { $name } lleva: { $animal }.
visitors-away =
    { $count ->
        [one] El autobús llega en un turno.
       *[other] El autobús llega en { $count } turnos.
    }
morning-stop = Mañana { $number }: { $animal }. { $stars }
    .locked = Mañana { $number }: { $animal }. Cerrada.
